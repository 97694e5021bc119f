import { cp, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PHONE } from '../support/chromium.ts';
import { startTestServer } from '../support/local-server.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { headline } from './support/page.ts';

test('the manifest is sound, and each icon has the size that it claims', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('a link preview has an absolute picture, whatever the Host header', async ({
  request,
  server,
}) => {
  const pictureFor = async (headers) => {
    const html = await (await request.get(`${server.url}/games/any`, { headers })).text();
    return /<meta property="og:image" content="([^"]*)"/.exec(html)?.[1];
  };
  expect(await pictureFor()).toBe(`${server.url}/card.png`);
  expect(await pictureFor({ host: 'lawns.test:8080' })).toBe('http://lawns.test:8080/card.png');
  expect(await pictureFor({ host: 'a"b$&.test' })).toBe('http://a%22b$&.test/card.png');
});

test('the shell follows an upgrade and opens offline, and nothing else is kept', async ({
  visitor,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/^Failed to load resource: net::/);
  const pageDir = testInfo.outputPath('page');
  await cp(process.env.LAWNS_TEST_PAGE, pageDir, { recursive: true });
  const server = await startTestServer({ pageDir });
  const page = await visitor({ ...PHONE, serviceWorkers: 'allow', baseURL: server.url });
  const kept = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flat().map(({ url }) => new URL(url).pathname);
    });

  try {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('/api/v1/health');
    await page.goto('/docs', { waitUntil: 'commit' });

    const html = await readFile(join(pageDir, 'index.html'), 'utf8');
    const [oldFile] = /\/assets\/[\w-]+\.css/.exec(html);
    await rename(join(pageDir, oldFile), join(pageDir, '/assets/new.css'));
    await writeFile(join(pageDir, 'index.html'), html.replace(oldFile, '/assets/new.css'));
    await page.goto('/');
    await expect(page.getByText('Hide ten lawns')).toBeVisible();
    await expect.poll(kept).not.toContain(oldFile);
    expect(await kept()).toContain('/assets/new.css');
    expect((await kept()).filter((path) => !path.startsWith('/assets/')).sort()).toEqual([
      '/',
      '/icon.svg',
    ]);
  } finally {
    await server.close();
  }

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
  await page.goto('/games/any');
  await expect(headline(page)).toHaveText('No connection');
  await expectAccessible(page);
  for (const path of ['/api/v1/health', '/docs']) {
    await expect((await page.context().newPage()).goto(path)).rejects.toThrow('net::');
  }
});
