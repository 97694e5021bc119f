import { buildPackage } from './build-package.ts';
import { buildPage } from './build-page.ts';

await buildPage();
await buildPackage();
