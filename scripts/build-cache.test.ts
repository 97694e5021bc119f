import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unlessFresh } from './build-cache.ts';

function aCheckout() {
  const root = mkdtempSync(join(tmpdir(), 'lawns-fresh-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, path);
  function write(path, text) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
  async function builds(meanwhile) {
    let built = false;
    async function build() {
      built = true;
      write('dist/web/index.html', 'page');
      meanwhile?.();
    }
    await unlessFresh(['web'], build, root);
    return built;
  }
  write('web/app/main.ts', 'one');
  return { at, write, builds };
}

test.each([
  ['an edit', ({ write }) => write('web/app/main.ts', 'two')],
  ['a renaming', ({ at }) => renameSync(at('web/app/main.ts'), at('web/app/other.ts'))],
  ['an upgrade', ({ write }) => write('package-lock.json', '{}')],
  ['a lost result', ({ at }) => rmSync(at('dist/web'), { recursive: true })],
])('it builds once, and again after %s', async (_, change) => {
  const checkout = aCheckout();
  expect([await checkout.builds(), await checkout.builds()]).toEqual([true, false]);
  change(checkout);
  expect([await checkout.builds(), await checkout.builds()]).toEqual([true, false]);
});

test('a build that failed, or that an edit overtook, is not trusted', async () => {
  const { builds, write } = aCheckout();
  await expect(builds(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  expect(await builds(() => write('web/app/main.ts', 'two'))).toBe(true);
  expect(await builds()).toBe(true);
});
