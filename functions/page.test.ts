import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handle } from 'hono/aws-lambda';
import { afterAll, describe, expect, test } from 'vitest';
import { pageApp } from './page.ts';

const folder = mkdtempSync(join(tmpdir(), 'lawns-page-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'docs'));
writeFileSync(join(folder, 'index.html'), 'the page');
writeFileSync(join(folder, 'docs/index.html'), 'the docs');
writeFileSync(join(folder, 'sw.js'), 'a script');
const app = pageApp(folder);

async function locally(path) {
  const response = await app.request(path);
  return [response.status, await response.text()];
}

async function onLambda(rawPath) {
  const requestContext = { domainName: 'lawns.test', http: { method: 'GET' } };
  const { statusCode, body } = await handle(app)({ rawPath, headers: {}, requestContext });
  return [statusCode, body];
}

describe.each([locally, onLambda])('$name', (get) => {
  test.each([
    ['/', 'the page'],
    ['/games/abc', 'the page'],
    ['/games/abc).', 'the page'],
    ['/games/abc%3E', 'the page'],
    ['/games/abc%23invite=secret', 'the page'],
    ['/games/abc%23watch%3Dsecret.Come', 'the page'],
    ['/sign-in%2523code%253DK3X9-7QPM.', 'the page'],
    ['/games/abc%2', 'the page'],
    ['/docs/', 'the docs'],
    ['/sw.js', 'a script'],
  ])('%s is %s', async (path, content) => expect(await get(path)).toEqual([200, content]));

  test('a file that is not there is not the page', async () => {
    expect((await get('/assets/gone.js'))[0]).toBe(404);
  });
});
