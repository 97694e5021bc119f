import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PHONE } from '../support/chromium.ts';
import { startTestServer } from '../support/local-server.ts';
import { startProxy } from '../support/proxy.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, startedGame } from './support/lawns.ts';
import { playComputer, readinessOf, WITH_WORKER } from './support/offline.ts';
import { button, headline, link } from './support/page.ts';
import { clearHttpCache, leaveOnceKept } from './support/service-worker.ts';

const keptBy = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

const entryOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** Puts the built page in a folder as a release whose files all have hashes that begin with `mark`. */
async function release(folder, mark, { withWorker = true } = {}) {
  const built = process.env.LAWNS_TEST_PAGE;
  const assets = await readdir(join(built, 'assets'));
  const hashes = new RegExp(assets.map((name) => /([\w-]{8})\.\w+$/.exec(name)[1]).join('|'), 'g');
  const marked = (text) =>
    text
      .replace(hashes, (hash) => mark + hash.slice(mark.length))
      .replace(/\b[\da-f]{64}\b/g, (revision) => mark + revision);
  await rm(join(folder, 'assets'), { recursive: true, force: true });
  await mkdir(join(folder, 'assets'), { recursive: true });
  await cp(built, folder, {
    recursive: true,
    filter: (path) => !/(assets|docs|sw\.js)$/.test(path),
  });
  const files = [...assets.map((name) => `assets/${name}`), 'index.html'];
  for (const file of withWorker ? [...files, 'sw.js'] : files) {
    await writeFile(join(folder, marked(file)), marked(await readFile(join(built, file), 'utf8')));
  }
}

test('a game is asked for beside its board, and later needs that one request alone', async ({
  player,
  script,
  server,
}) => {
  const { page, api } = await player('Greylag', WITH_WORKER);
  const id = await startedGame(api, await script('Barnacle'));
  const asked = [];
  let meddle = async (url) => {
    // Neither is answered until the other has been asked for.
    const both = [/\/visit\?/, /\/lawns-.*\.css/];
    if (!both.some((pattern) => pattern.test(url))) return;
    for (const pattern of both) await expect.poll(() => asked.join()).toMatch(pattern);
  };
  const proxy = await startProxy(server.url, ({ url }) => (asked.push(url), meddle(url)));
  try {
    await page.goto(`${proxy.url}/games/${id}`);
    await expect(cellOf(page, 'Barnacle’s', 'A1')).toBeVisible();
    expect(asked.filter((url) => /^\/api\/(?!.*\/visit\?)/.test(url))).toEqual([]);
    await leaveOnceKept(page);
    await clearHttpCache(page);

    meddle = (url) => (url.includes('player=true') ? undefined : new Promise(() => {}));
    await page.goto(`${proxy.url}/games/${id}`, { waitUntil: 'commit' });
    await expect(cellOf(page, 'Barnacle’s', 'A1')).toBeVisible();
  } finally {
    await page.close();
    await proxy.close();
  }
});

test('a tab that is older than the server takes the language that is chosen in it', async ({
  visitor,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/^Failed to load resource: .*404/);
  const pageDir = testInfo.outputPath('page');
  await release(pageDir, '1st');
  const server = await startTestServer({ pageDir });
  const { url } = server;
  const page = await visitor({ ...PHONE, baseURL: url });
  async function chooseAfterUpgrade(mark, language) {
    await expect(page.locator('select:has([lang=ru])')).toBeAttached();
    await page.waitForLoadState('networkidle');
    await release(pageDir, mark);
    await page.locator('select:has([lang=ru])').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect(await entryOf(page)).toContain(mark);
  }

  try {
    await page.goto('/');
    await chooseAfterUpgrade('2nd', 'ru');

    // An account's language comes before the browser's, so it must change too.
    const { token, client } = await server.signUp('Greylag');
    await client.request('PATCH /me', { body: { language: 'ru' } });
    await page.context().addCookies([{ name: 'lawns', value: token, url }]);
    await page.goto('/account');
    await chooseAfterUpgrade('3rd', 'es');
    expect(await client.request('GET /me', {})).toMatchObject({ language: 'es' });
  } finally {
    await page.close();
    await server.close();
  }
});

test('a gateway’s refusal is not taken for the words of a language', async ({
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/^Failed to load resource: .*503/);
  const page = await visitor(PHONE);
  await page.goto('/');
  const welcome = page.getByText('Hide ten lawns');
  await expect(welcome).toBeVisible();
  await page.route('**/messages-ru-*', (route) =>
    route.fulfill({ status: 503, json: { message: 'Service Unavailable' } }),
  );
  await page.getByLabel('Language').selectOption('ru');
  const failure = page.getByRole('alert');
  await expect(failure).toContainText('Check your connection');
  await expect(welcome).toBeVisible();
  await failure.getByRole('button', { name: 'Dismiss' }).tap();
  await expect(failure).toBeHidden();

  await page.unrouteAll();
  await page.getByLabel('Language').selectOption('ru');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('the page follows each upgrade whole, and opens offline', async ({
  visitor,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/^Failed to load resource: (net::|.*404)/, /no-response/);
  const pageDir = testInfo.outputPath('page');
  await release(pageDir, '1st');
  const server = await startTestServer({ pageDir });
  const page = await visitor({ ...WITH_WORKER, baseURL: server.url });
  const welcome = page.getByText('Hide ten lawns');
  const expectRelease = (mark) => expect.poll(() => entryOf(page).catch(String)).toContain(mark);

  try {
    // Version 0.1.0's worker left this cache.
    await page.goto('/api/v1/health');
    await page.evaluate(async () => (await caches.open('shell')).add('/card.png'));
    await page.goto('/');
    await expect(welcome).toBeVisible();
    await leaveOnceKept(page);

    await test.step('the old page opens, and gives way to the new one by itself', async () => {
      await release(pageDir, '2nd');
      await clearHttpCache(page);
      expect(await (await page.goto('/rules/none', { waitUntil: 'commit' })).text()).toContain(
        '-1st',
      );
      await expectRelease('-2nd');
      await page.goto('/');
      await expect(welcome).toBeVisible();
      await expect
        .poll(async () => (await keptBy(page)).filter((path) => !path.includes('-2nd')).sort())
        .toEqual(['/', '/icon-192.png', '/icon-turn.svg', '/icon.svg', '/manifest.webmanifest']);
    });

    await test.step('a tab whose files are gone recovers, even with no new worker', async () => {
      await release(pageDir, '3rd', { withWorker: false });
      await link(page, /^Sign in/)
        .first()
        .tap();
      await expectRelease('-3rd');
      await expect(page.getByLabel('Sign-in link or code')).toBeVisible();
    });

    await test.step('the next worker has all that was used before', async () => {
      await release(pageDir, '3rd');
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect.poll(async () => (await keptBy(page)).join()).not.toContain('-2nd');
    });
  } finally {
    await server.close();
  }

  await clearHttpCache(page);
  await page.goto('/games/any');
  await expect(headline(page)).toHaveText('No connection');
  await expectRelease('-3rd');
  expect((await keptBy(page)).join()).toMatch(/Home-3rd/i);
  await expectAccessible(page);
  for (const path of ['/api/v1/health', '/docs']) {
    await expect((await page.context().newPage()).goto(path)).rejects.toThrow('net::');
  }
});

test('a game on the device can be played offline after an upgrade, whole or broken off', async ({
  visitor,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/^Failed to load resource: (net::|.*404)/, /could not be kept/);
  const pageDir = testInfo.outputPath('page');
  await release(pageDir, '1st');
  let server = await startTestServer({ pageDir });
  const page = await visitor({ ...WITH_WORKER, baseURL: server.url });

  /** Resolves to how the new worker's install ended. A tab also looks for the new page. */
  const upgrade = () =>
    page.evaluate(async () => {
      await fetch('/');
      const registration = await navigator.serviceWorker.ready;
      const { installing: worker } = await registration.update();
      while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
      }
      return worker.state;
    });
  async function reopenOffline(url) {
    await server.close();
    await clearHttpCache(page);
    await page.goto(url);
  }

  try {
    await page.goto('/offline');
    await expect(readinessOf(page, 'Lawns')).toContainText('Ready');
    await playComputer(page);
    const game = page.url();
    await expect(button(page, 'Ready')).toBeVisible();

    await release(pageDir, '2nd');
    const assets = join(pageDir, 'assets');
    await rm(
      join(
        assets,
        (await readdir(assets)).find((name) => name.startsWith('referee')),
      ),
    );
    expect(await upgrade()).toBe('redundant');
    await reopenOffline(game);
    await button(page, 'Ready').click();
    await expect(headline(page)).toHaveText('Your turn');
    expect(await entryOf(page)).toContain('-1st');

    await release(pageDir, '3rd');
    server = await startTestServer({ pageDir, port: server.port });
    expect(await upgrade()).toBe('activated');
    await server.close();
    await clearHttpCache(page);
    // The tab has been played in, so it stays as it is until it misses a file.
    expect(await entryOf(page)).toContain('-1st');
    await button(page, 'Game menu').click();
    await expect.poll(() => entryOf(page).catch(String)).toContain('-3rd');
    await expect(headline(page)).toHaveText('Your turn');
    expect((await keptBy(page)).join()).not.toMatch(/-1st|-2nd/);
  } finally {
    await server.close().catch(() => {});
  }
});
