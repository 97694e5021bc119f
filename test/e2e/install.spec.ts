import { PHONE } from '../support/chromium.ts';
import { expect, test } from './support/fixtures.ts';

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
