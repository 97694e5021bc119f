// The demo, as a host like GitHub Pages serves it: plain files, under a path that the build never knew.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { listen, stop } from '../../cli/server/listen.ts';
import { buildDemo } from '../../scripts/build-page.ts';
import { expect, test } from './support/fixtures.ts';
import { localGamesOn, playComputer, readinessOf, WITH_WORKER } from './support/offline.ts';
import { button, headline, link } from './support/page.ts';
import { clearHttpCache } from './support/service-worker.ts';

const BASE = '/games/my.lawns/';

test('it plays under any path, through reloads, and offers nothing that needs a server', async ({
  visitor,
}, { outputDir }) => {
  const root = await buildDemo(join(outputDir, 'demo'));
  const strays = [];
  const host = new Hono()
    .get(`${BASE}*`, serveStatic({ root, rewriteRequestPath: (path) => path.slice(BASE.length) }))
    .notFound((c) => (strays.push(c.req.path), c.text('Not found', 404)));
  const server = createServer(getRequestListener(host.fetch, { overrideGlobalObjects: false }));
  const home = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}${BASE}`;
  const page = await visitor(WITH_WORKER);

  async function expectNoServerOffered() {
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    const isOurs = (href) =>
      /^(\?at=\/(offline|open|new|rules|games).*)?$/.test(href.replace(home, ''));
    expect(links.filter((href) => !isOurs(href))).toEqual([]);
    await expect(
      page.getByText(/Sign in|Invite|lobby|Clock|Your name|to the server|Rated/),
    ).toHaveCount(0);
  }

  try {
    await page.goto(`${home}?at=/new/snakes`);
    await expect(page.getByLabel('Seat 2')).toHaveValue('bot:easy');
    await expectNoServerOffered();
    await link(page, 'Game of Lawns: home').click();
    await expect(link(page, 'More games')).toBeVisible();
    await expectNoServerOffered();

    await playComputer(page);
    await button(page, 'Ready').click();
    await expect(headline(page)).toHaveText('Your turn');
    await page.reload();
    await button(page, 'Game menu').click();
    await expect(button(page, 'Delete from this device')).toBeVisible();
    await expectNoServerOffered();
    await button(page, 'Close').click();
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await link(page, 'Review').click();
    await expect(page).toHaveURL(/\/\?at=\/games\/\w+-local\/review&move=\d+$/);
    await page.reload();
    await expect(headline(page)).toHaveText('Review');
    await expectNoServerOffered();

    await page.goto(`${home}?at=/account`);
    await expect(headline(page)).toHaveText('Page not found');
    await page.goto(`${home}?at=/offline`);
    await expect(readinessOf(page, 'Lawns')).toContainText('Ready');
    expect(strays).toEqual([]);
  } finally {
    await stop(server);
  }

  await clearHttpCache(page);
  await page.goto(home);
  await localGamesOn(page).getByRole('link').click();
  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Place your lawns');
});
