import { updatePage } from './dist.ts';

await updatePage();
process.argv.splice(2, 0, 'serve');
await import('../cli/main.ts');
