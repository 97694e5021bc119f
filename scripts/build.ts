import { updatePackage, updatePage } from './dist.ts';

await updatePage();
await updatePackage();
