import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPage } from '../../scripts/build-page.ts';

/** Builds the page once for the whole run, apart from any that a running server is serving. */
export default async function build() {
  const folder = await buildPage(await mkdtemp(join(tmpdir(), 'lawns-page-')));
  process.env.LAWNS_TEST_PAGE = folder;
  return () => rm(folder, { recursive: true });
}
