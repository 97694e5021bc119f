import { buildPage } from './build-page.ts';

await buildPage();
process.argv.splice(2, 0, 'serve');
await import('../cli/main.ts');
