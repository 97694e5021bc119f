// The English catalogue. Each export is one part, and its texts are ICU messages.
export * from './account.ts';
export * from './evolution.ts';
export * from './home.ts';
export * from './lawns-refusals.ts';
export * from './lawns.ts';
export * from './levels.ts';
export * from './mechs.ts';
export * from './notices.ts';
export * from './play.ts';
export * from './problems.ts';
export * from './records.ts';
export * from './review.ts';
export * from './shapes.ts';
export * from './shell.ts';
export * from './snakes.ts';
