import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { API_ROOT } from '../shared/api/route.ts';
import { bundleLambda } from './bundle.ts';

/** The one answer of the API that never changes, so that CloudFront reads it from the bucket. */
export const OPENAPI_PATH = `${API_ROOT}/openapi.json`;

/** The folders that the stack uploads. */
export interface Artifacts {
  api: string;
  worker: string;
  /** For the bucket: the page, and the OpenAPI document. */
  page: string;
  /** Holds its own copy of the page. Uploaded only in the mode without CloudFront. */
  pageLambda: string;
}

export async function buildArtifacts(builtPage: string, folder: string): Promise<Artifacts> {
  const api = join(folder, 'api');
  const worker = join(folder, 'worker');
  const page = join(folder, 'bucket');
  const pageLambda = join(folder, 'page-lambda');
  await Promise.all([
    bundleLambda('api', api),
    bundleLambda('worker', worker),
    bundleLambda('page-lambda', pageLambda),
    cp(builtPage, join(pageLambda, 'web'), { recursive: true }),
    cp(builtPage, page, { recursive: true }).then(() => writeOpenApi(join(page, OPENAPI_PATH))),
  ]);
  return { api, worker, page, pageLambda };
}

async function writeOpenApi(file: string) {
  const { default: document } = await import('../functions/openapi/document.prebuilt.ts');
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(document));
}
