/**
 * `game-of-lawns/rules`, for bot writers. An export can never be withdrawn, so these speak only in
 * what the API sends, and show nothing of the engine's own state.
 */
export { loadBot, playMatch, type Bot, type Knowledge } from './match.ts';
export type { MatchOptions, MatchResult } from './match.ts';
export { playOnServer, type ServerOptions } from './on-server.ts';
export type { BotEvent } from './runner.ts';
export * as lawns from './lawns.ts';
export { Refusal } from './refusal.ts';
export { seeded, type Random } from '../engine/core/random.ts';

export { kinds, type Kind } from '../games/kinds.ts';
