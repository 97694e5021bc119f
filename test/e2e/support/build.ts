import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { updatePage } from '../../../scripts/dist.ts';

/** The run gets a copy of the page, so that a build meanwhile cannot change it. */
export default async function build() {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-page-'));
  await cp(await updatePage(), folder, { recursive: true });
  process.env.LAWNS_TEST_PAGE = folder;
  return () => rm(folder, { recursive: true });
}
