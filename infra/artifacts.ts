import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleLambda } from './bundle.ts';

/** The folders that the stack uploads. */
export interface Artifacts {
  api: string;
  worker: string;
  page: string;
  /** Holds its own copy of the page. Uploaded only in the mode without CloudFront. */
  pageLambda: string;
}

export async function buildArtifacts(page: string, folder: string): Promise<Artifacts> {
  const api = join(folder, 'api');
  const worker = join(folder, 'worker');
  const pageLambda = join(folder, 'page-lambda');
  await Promise.all([
    bundleLambda('api', api),
    bundleLambda('worker', worker),
    bundleLambda('page-lambda', pageLambda),
    cp(page, join(pageLambda, 'web'), { recursive: true }),
  ]);
  return { api, worker, page, pageLambda };
}
