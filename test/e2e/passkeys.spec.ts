import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { startedGame } from './support/lawns.ts';
import { button, headline } from './support/page.ts';
import { addAuthenticator, byName } from './support/passkeys.ts';

const OFFER = 'Make a passkey to keep your games';

test('a passkey made after the first game opens the account in an empty browser, until revoked', async ({
  script,
  visitor,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const device = { ...PHONE, baseURL: byName(server.url) };
  const [api, rival] = [await script('Greylag'), await script('Barnacle')];
  const id = await startedGame(api, rival);
  const first = await visitor(device);
  const authenticator = await addAuthenticator(first);
  await first.goto(byName((await api.request('POST /me/sign-in-link', {})).url));
  await button(first, 'Sign in').tap();
  await expect(headline(first)).toHaveText('Honk, Greylag!');

  await rival.resign(id);
  await first.goto(`/games/${id}`);
  await button(first, OFFER).tap();
  await first.getByRole('dialog').getByRole('button', { name: 'Make a passkey' }).tap();
  await expect(first.getByText('Your passkey is ready.')).toBeVisible();
  await first.goto('/account');
  await button(first, 'Make a passkey').tap();
  await expect(first.getByText('This device already has a passkey')).toBeVisible();
  await expectAccessible(first);

  const empty = await visitor(device);
  await addAuthenticator(empty, await authenticator.credentials());
  await empty.goto('/sign-in');
  await button(empty, 'Sign in with a passkey').tap();
  await expect(headline(empty)).toHaveText('Honk, Greylag!');

  await empty.goto('/account');
  const list = empty.getByRole('list', { name: 'Passkeys' });
  await expect(list).toContainText('Last used');
  await list.getByRole('button', { name: 'Rename' }).tap();
  await empty.getByLabel('New name').fill('old phone');
  await button(empty, 'Save').tap();
  await expect(list).toContainText('old phone');
  await list.getByRole('button', { name: 'Revoke' }).tap();
  await empty.getByRole('dialog').getByRole('button', { name: 'Revoke' }).tap();
  await expect(list).toHaveCount(0);

  await first.goto(`/games/${id}`, { waitUntil: 'networkidle' });
  await expect(button(first, 'Rematch')).toBeVisible();
  await expect(button(first, OFFER)).toHaveCount(0);

  await empty.context().clearCookies();
  await empty.goto('/sign-in');
  await button(empty, 'Sign in with a passkey').tap();
  await expect(empty.getByText('This passkey has been revoked')).toBeVisible();
  expect(await empty.context().cookies()).toEqual([]);
});

test('at an IP address, the page points to links, codes and the host', async ({ player }) => {
  const { page } = await player('Greylag', PHONE);
  await page.goto('/account');
  await expect(page.getByText(/Passkeys do not work .* at http:\/\/localhost:\d+/s)).toBeVisible();
  await page.goto('/sign-in');
  await expect(page.getByText('Whoever runs this server can send you')).toBeVisible();
  await expect(button(page, 'Sign in with a passkey')).toHaveCount(0);
});
