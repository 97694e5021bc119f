import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { launchOptions, PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { startedGame } from './support/lawns.ts';
import { button, headline } from './support/page.ts';

for (const [fault, errorMs] of Object.entries({ slow: -HOUR, fast: HOUR })) {
  test(`a device an hour ${fault} shows the server's time left`, async ({ player, script }) => {
    const { page, api } = await player('Greylag');
    await startedGame(api, await script('Barnacle'), { clock: { secondsPerTurn: 600 } });
    await page.clock.setSystemTime(Date.now() + errorMs);
    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Your turn' })).toContainText(
      /\b(\d|10) minutes left/,
    );
  });
}

/** An invitation, a watch link, a sign-in link and a code's link, each with what it opens on. */
async function linksFrom(script) {
  const host = await script('Greylag');
  const params = { id: await startedGame(host, await script('Barnacle')) };
  const { watchUrl } = await host.request('PUT /games/{id}/watch-link', { params });
  return [
    [(await host.createGame()).inviteUrl, 'Greylag invites you'],
    [watchUrl, 'Waiting for Greylag'],
    [(await host.request('POST /me/sign-in-link', {})).url, 'This link opens your games'],
    [(await host.request('POST /me/sign-in-code', {})).url, 'This link opens your games'],
  ];
}

test('a link opens though an app has escaped it', async ({ script, visitor }) => {
  const page = await visitor(PHONE);
  for (const [url, words] of await linksFrom(script)) {
    for (const escaped of [url.replace('#', '%23'), url.replace('#', '%23').replace('=', '%3D')]) {
      await page.goto(escaped);
      await expect(page.getByRole('main')).toContainText(words);
      await expect(page).toHaveURL(url);
    }
  }
  await button(page, 'Sign in').tap();
  await expect(headline(page)).toHaveText('Honk, Greylag!');
});

test('a link that was cut short says so', async ({ script, visitor, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d/);
  const page = await visitor(PHONE);
  const links = (await linksFrom(script)).map(([url]) => url);
  const [address] = links[0].split('#');
  const cuts = [...links.map((url) => url.slice(0, -3)), `${address}#inv`, address.slice(0, -3)];
  for (const cut of cuts) {
    await page.goto('about:blank');
    await page.goto(cut);
    await expect(page.getByRole('main'), cut).toContainText('The end of this link is missing');
  }
  await expectAccessible(page);
  await page.goto(address);
  await expect(page.getByRole('main')).toContainText('the end of your link is missing');
});

test('a browser that blocks cookies is told so, and uses nothing up', async ({
  script,
  server,
}, testInfo) => {
  // As the browser's own setting does, this blocks the page's storage too.
  const profile = testInfo.outputPath('profile');
  const settings = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(join(profile, 'Default'), { recursive: true });
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(settings));
  const [[invitation], , , [codeLink]] = await linksFrom(script);
  const browser = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await browser.newPage();
    const writes = [];
    page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
    for (const [url, action] of [
      [invitation, 'Join the game'],
      [server.url, 'Invite a friend'],
    ]) {
      await page.goto(url);
      await page.getByLabel('Your name').fill('Brent');
      await button(page, action).click();
      await expect(page.getByRole('alert')).toContainText('blocks cookies');
    }
    await page.getByRole('link', { name: 'Lobby' }).click();
    await expect(page.getByText('Who goes there?')).toBeVisible();
    await expect(page.getByLabel('Your name')).toHaveValue('Brent');

    await page.goto(codeLink);
    await button(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toContainText('blocks cookies');
    await page.goto(`${server.url}/account`);
    await expect(headline(page)).toHaveText('Cookies are blocked');
    expect(writes).toEqual([]);
  } finally {
    await browser.close();
  }
});
