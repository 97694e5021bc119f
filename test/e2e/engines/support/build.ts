import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import build from '../../support/build.ts';

/** The run's copy of the page loads the recorder first, since WebKit's driver cannot add a script. */
export default async function buildWithRecorder() {
  const remove = await build();
  const folder = process.env.LAWNS_TEST_PAGE;
  for (const name of ['recorder.js', 'faults.js']) {
    await copyFile(join(import.meta.dirname, name), join(folder, name));
  }
  for (const name of ['index.html', 'docs/index.html']) {
    const html = await readFile(join(folder, name), 'utf8');
    const recorded = html.replace('<head>', '<head><script src="/recorder.js"></script>');
    await writeFile(join(folder, name), recorded);
  }
  return remove;
}
