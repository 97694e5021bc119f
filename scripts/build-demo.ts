import { join } from 'node:path';
import { buildDemo } from './build-page.ts';

const folder = await buildDemo(join(import.meta.dirname, '../dist/demo'));
console.log(`The demo is in ${folder}. Any static host can serve it, under any path.`);
