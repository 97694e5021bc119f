import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createClient } from '../shared/api/client/index.ts';
import { expectAccessible } from './support/checks.ts';
import { PHONE } from './support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline } from './support/page.ts';

test('a token is made, works in its curl line, is renamed and is revoked', async ({
  player,
  server,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id } = await api.createGame();
  await page.goto('/tokens');
  await expect(page.getByText('This browser')).toBeVisible();
  await page.getByLabel('Name of a new token').fill('cron bot');
  await button(page, 'Create').tap();
  const token = await page.getByRole('textbox', { name: 'Token', exact: true }).inputValue();
  const curl = await page.getByLabel('Try it').inputValue();
  const { stdout } = await promisify(execFile)('sh', ['-c', `${curl} --noproxy '*'`]);
  expect(JSON.parse(stdout).games).toMatchObject([{ id }]);
  await expectAccessible(page);

  const row = (name) => page.getByRole('listitem').filter({ hasText: name });
  await row('cron bot').getByRole('button', { name: 'Rename' }).tap();
  await page.getByLabel('New name').fill('old bot');
  await button(page, 'Save').tap();
  await row('old bot').getByRole('button', { name: 'Revoke' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).tap();
  await expect(row('old bot')).toHaveCount(0);
  await expect(createClient({ url: server.url, token }).me()).rejects.toMatchObject({
    status: 401,
  });
});

test('a sign-in link signs a browser in once confirmed, and signing out undoes it', async ({
  script,
  visitor,
}) => {
  const api = await script('Greylag');
  const { url } = await api.request('POST /me/sign-in-link', {});
  const page = await visitor(PHONE);
  await page.goto(url);
  await expect(headline(page)).toHaveText('Welcome back');
  expect(await page.context().cookies()).toEqual([]);
  await button(page, 'Sign in').tap();
  await expect(headline(page)).toHaveText('Honk, Greylag!');

  await page.getByRole('link', { name: 'Account' }).tap();
  await button(page, 'Make my sign-in link').tap();
  await expectAccessible(page);
  await button(page, 'Show QR code').tap();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(page, 'Close').tap();

  await button(page, 'Sign out').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).tap();
  await expect(page.getByText('Hide ten lawns')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
  await expectAccessible(page);
});
