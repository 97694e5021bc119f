import { createECDH, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { Webhook } from 'standardwebhooks';
import { listen, stop } from '../../cli/server/listen.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { launchOptions, PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { startedGame } from './support/lawns.ts';
import { button, headline } from './support/page.ts';

const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) Safari/604.1' };

// The headless shell refuses all notifications. These tests share one start of the whole browser.
test.use({ launchOptions: launchOptions() });
test.describe.configure({ mode: 'default' });

let receiver;

test.beforeEach(async () => {
  const server = createServer(async (request, response) => {
    receiver.got.push({ headers: request.headers, bytes: await buffer(request) });
    response.writeHead(receiver.status).end();
  });
  const url = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}/hook`;
  receiver = { server, url, status: 200, got: [] };
});

test.afterEach(() => stop(receiver.server));

test('a webhook gets a signed test, is switched off when dead, and comes back', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422 /);
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/account');
  await button(page, 'Add a chat or webhook').tap();
  await page.getByLabel('Webhook URL').fill('ntfy.sh/geese');
  await expect(page.getByText('ntfy.sh limits')).toBeVisible();
  await page.getByLabel('Webhook URL').fill('not an address');
  await expect(page.getByText('ntfy.sh limits')).toBeHidden();
  await button(page, 'Add').tap();
  await expect(page.getByRole('alert')).toContainText(/URL|address/);
  await expectAccessible(page);
  await page.getByLabel('Webhook URL').fill(` ${receiver.url} `);
  await button(page, 'Add').tap();
  const secret = await page.getByLabel('Signing secret').inputValue();
  await button(page, 'Done').tap();

  await button(page, 'Send a test').tap();
  await expect(page.getByText('The test was delivered')).toBeVisible();
  const [{ bytes, headers }] = receiver.got;
  expect(new Webhook(secret).verify(String(bytes), headers)).toMatchObject({ type: 'test' });

  receiver.status = 410;
  await startedGame(api, await script('Barnacle'));
  const listed = async () => (await api.request('GET /me/receivers', {})).receivers;
  await expect.poll(listed).toMatchObject([{ enabled: false }]);
  await page.reload();
  await expect(page.getByRole('listitem')).toContainText(/Switched off.*410/);
  await expectAccessible(page);
  receiver.status = 200;
  await button(page, 'Switch on').tap();
  await expect(page.getByText('Switched off')).toBeHidden();
  expect(await listed()).toMatchObject([{ enabled: true }]);

  await button(page, 'Choose notices').tap();
  await page.getByLabel('There is chat to read').uncheck();
  await button(page, 'Save').tap();
  await expect(page.getByText('Gets 7 of the 8 kinds')).toBeVisible();
  expect((await listed())[0].notices).not.toContain('chat');

  await button(page, 'Remove').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap();
  await expect.poll(listed).toEqual([]);
});

test('a failing webhook stands out, and is told from another on its host', async ({ player }) => {
  const { page, api } = await player('Greylag', {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  for (const path of ['/a', '/b'])
    await api.request('POST /me/receivers', { body: { url: receiver.url + path } });
  await page.goto('/account');
  const rows = page.getByRole('list', { name: 'Where your notices go' }).getByRole('listitem');
  await expect(rows).toHaveCount(2);
  expect(new Set(await rows.locator('b').allTextContents()).size).toBe(2);

  await button(rows.last(), 'Rename').tap();
  await page.getByLabel('New name').fill('Kitchen lamp');
  await button(page, 'Save').tap();
  await expect(rows.last()).toContainText('Kitchen lamp');
  receiver.status = 500;
  await button(rows.last(), 'Send a test').tap();
  await expect(rows.last()).toContainText(/Kitchen lamp\s*Failing/);
  await expect(rows.first()).not.toContainText('Failing');
  await expectAccessible(page);
});

test('a push is shown, opens its game, and stops on signing out', async ({
  player,
  script,
  server,
}) => {
  const { page, api } = await player('Greylag', {
    ...PHONE,
    serviceWorkers: 'allow',
    permissions: ['notifications'],
  });
  // The test stands in for the browser maker's push service, and for nothing else.
  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.addInitScript(
    (json) => {
      const subscription = { toJSON: () => json, unsubscribe: async () => true };
      PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () =>
        subscription;
    },
    { endpoint: receiver.url, keys },
  );
  const devTools = await page.context().newCDPSession(page);
  let registrationId;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');

  await page.goto('/account');
  await button(page, 'Notify this device').tap();
  await expect(page.getByRole('listitem')).toContainText('This device');
  const { id } = await (
    await script('Barnacle')
  ).createGame({ opponents: [{ type: 'player', id: (await api.me()).id }] });
  await expect.poll(() => receiver.got.length).toBe(1);
  const data = String(
    ece.decrypt(receiver.got[0].bytes, { version: 'aes128gcm', privateKey, authSecret: keys.auth }),
  );
  const [worker] = page.context().serviceWorkers();
  // Chromium takes a notice for closed if it is listed while still on its way to the screen.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.showing = new Promise((resolve) => {
      self.registration.showNotification = (...notice) => show(...notice).then(resolve);
    });
  });
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId,
    data,
  });

  await worker.evaluate(() => self.showing);
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ body, tag }) => ({ body, tag })),
    );
  await expect.poll(shown).toEqual([{ body: expect.stringContaining('Barnacle'), tag: id }]);
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const click = new self.NotificationEvent('notificationclick', { notification });
    // Only a real click may keep the worker alive or focus a window.
    click.waitUntil = (work) => work.catch(() => {});
    self.dispatchEvent(click);
  });
  await expect(page).toHaveURL(`/games/${id}`);
  await expect.poll(shown).toEqual([]);

  const { token } = await api.request('POST /me/tokens', { body: {} });
  await page.goto('/account');
  await button(page, 'Sign out').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).tap();
  await expect(page.getByText('Hide ten lawns')).toBeVisible();
  const elsewhere = createClient({ url: server.url, token });
  expect(await elsewhere.request('GET /me/receivers', {})).toEqual({ receivers: [] });
});

test('an iPhone is shown the way to the Home Screen, and signs in there', async ({
  player,
  visitor,
}) => {
  const { page: safari } = await player('Greylag', IPHONE);
  await safari.addInitScript(() => delete window.PushManager);
  await safari.goto('/account');
  const notices = safari.getByRole('region', { name: 'Notices' });
  await expect(notices).toContainText('Add to Home Screen');
  await notices.getByRole('button', { name: 'Show a code' }).tap();
  const code = await notices.getByLabel('Your code').inputValue();
  await expectAccessible(safari);

  const installed = await visitor(IPHONE);
  await installed.addInitScript(() => (navigator.standalone = true));
  await installed.goto('/');
  await installed.getByRole('link', { name: 'Sign in with a code' }).tap();
  await installed.getByLabel('Sign-in link or code').fill(code);
  await button(installed, 'Sign in').tap();
  await expect(headline(installed)).toHaveText('Honk, Greylag!');
});

test('notices are offered while waiting, until the player says no', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id } = await api.createGame();
  await api.place(id, { random: true });
  const offer = button(page, 'Tell me when it is my turn');
  await page.goto(`/games/${id}`);
  await offer.tap();
  await expect(page.getByRole('dialog')).toContainText('Discord, Slack or ntfy');
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await expect(offer).toBeHidden();
  const quietUntil = await page.evaluate(() => Number(localStorage.getItem('offer-notices')));
  expect(quietUntil).toBeGreaterThan(Date.now());
});
