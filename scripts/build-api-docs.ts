import { copyFile, cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const SWAGGER_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
];

/** The page at /docs: our own few files, and Swagger UI beside them, so that it needs no CDN. */
export async function buildApiDocs(outDir: string): Promise<void> {
  await cp(join(import.meta.dirname, '../web/api-docs'), outDir, { recursive: true });
  const { resolve } = createRequire(import.meta.url);
  for (const file of SWAGGER_FILES) {
    // A path with no extension would be served as a deep link into the page.
    const name = file.includes('.') ? file : `swagger-ui.${file}.txt`;
    await copyFile(resolve(`swagger-ui-dist/${file}`), join(outDir, name));
  }
}
