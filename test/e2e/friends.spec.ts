import { MADE_UP_HOST, PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, cellsIn, gridOf, LAYOUT, lawnCellsOf } from './support/lawns.ts';
import { button, headline, status } from './support/page.ts';

test('two friends play a whole game through the invitation, on plain HTTP', async ({
  visitor,
  server,
}) => {
  const [host, guest] = [await visitor(), await visitor()];
  await host.goto(`http://${MADE_UP_HOST}:${server.port}/`);
  expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await host.getByLabel('Your name').fill('Greylag');
  await button(host, 'Invite a friend').click();
  await button(host, 'Copy').click();
  await expect(button(host, 'Copied')).toBeVisible();
  const link = await host.getByLabel('Invitation link').inputValue();
  expect(link).toContain(MADE_UP_HOST);
  await button(host, 'Ready').click();
  await expect(headline(host)).toHaveText('Waiting for a friend');

  await guest.goto(link);
  await guest.getByLabel('Your name').fill('Barnacle');
  await button(guest, 'Join the game').click();
  await button(guest, 'Ready').click();
  await expect(guest).not.toHaveURL(/invite/);
  await expect(status(guest)).toContainText('got the first shot');
  await expect(status(host)).toContainText('got the first shot');

  const hostIsFirst = (await headline(host).textContent()) === 'Your turn';
  const [loser, winner] = hostIsFirst ? [host, guest] : [guest, host];
  const [losers, winners] = hostIsFirst ? ['Greylag’s', 'Barnacle’s'] : ['Barnacle’s', 'Greylag’s'];
  const bare = await winner
    .getByRole('gridcell', { name: ', empty' })
    .first()
    .getAttribute('aria-label');
  await cellOf(loser, winners, bare.split(',')[0]).click();
  await expect(status(loser)).toContainText('Missed');
  await expect(headline(winner)).toHaveText('Your turn');

  await winner.reload();
  for (const cell of await lawnCellsOf(loser)) {
    await cellOf(winner, losers, cell).click();
    await expect(cellOf(winner, losers, cell)).toHaveAttribute('aria-label', /bitten|eaten/);
  }
  await expect(headline(winner)).toHaveText('You won!');
  await expect(status(loser)).toContainText('ate all ten lawns');
  expect(await gridOf(loser, winners)).toEqual(await gridOf(winner, 'Your'));
  expect(await winner.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain(
    'lawns_',
  );

  await winner.getByRole('link', { name: 'New game' }).click();
  await expect(winner.getByRole('region', { name: 'History' })).toContainText('You won!');
});

test('an invitation takes no seat until it is confirmed, and a lost seat can be had back', async ({
  visitor,
  script,
}) => {
  const host = await script('Greylag');
  const { id, inviteUrl } = await host.createGame();
  const page = await visitor(PHONE);
  await page.goto(inviteUrl);
  await expect(headline(page)).toHaveText('Greylag invites you to play Lawns');
  await expectAccessible(page);
  expect((await host.getGame(id)).status).toBe('waiting');

  await page.getByLabel('Your name').fill('Barnacle');
  await button(page, 'Join the game').tap();
  await button(page, 'Ready').tap();
  await expect(button(page, 'Lawns saved')).toBeVisible();
  const yard = await gridOf(page, 'Your');
  await button(page, 'Send yourself your sign-in link').tap();
  await button(page, 'Make my sign-in link').tap();
  const signInLink = await page.getByRole('textbox', { name: 'Your sign-in link' }).inputValue();

  await page.evaluate(() => localStorage.clear());
  // The page goes first, or its next poll would be refused.
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto(inviteUrl);
  await expect(headline(page)).toHaveText('This invitation has been used');
  await page.getByRole('link', { name: 'Sign in to my seat' }).tap();
  await page.getByLabel('Sign-in link').fill(` ${signInLink} `);
  await expectAccessible(page);
  await button(page, 'Sign in').tap();
  await expect(button(page, 'Lawns saved')).toBeVisible();
  expect(await gridOf(page, 'Your')).toEqual(yard);
});

test('a device that is passed around hides the yards between players', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id } = await api.createGame({ opponents: [{ type: 'me' }], options: { first: 1 } });
  await api.place(id, { lawns: LAYOUT }, { seat: 0 });
  await page.goto(`/games/${id}`);
  await button(page, 'I am Grey goose').tap();
  await button(page, 'Ready').tap();
  await cellOf(page, 'White goose’s', 'J10').tap();
  await button(page, 'Fire at J10').tap();

  await expect(headline(page)).toHaveText('Pass to White goose');
  await expect(page.getByRole('grid')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'I am White goose').tap();
  await expect(headline(page)).toHaveText('White goose’s turn');
  expect((await lawnCellsOf(page, 'White goose’s')).sort()).toEqual(cellsIn(LAYOUT).sort());
  expect(await lawnCellsOf(page, 'Grey goose’s')).toEqual([]);
});

test('resigning asks first', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/');
  await button(page, 'Play the computer').click();
  await expectAccessible(page);
  await button(page, /^hard/i).click();
  await button(page, 'Ready').click();
  await button(page, 'Resign').click();
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await expect(button(page, 'Resign')).toBeFocused();
  expect((await api.listGames()).games).toMatchObject([
    { status: 'active', seats: [{}, { level: 'hard' }] },
  ]);

  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(status(page)).toContainText(/Bati won\s*You resigned\./);
});

test('the invitation, its QR code, the rules and the log suit a phone', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id, inviteUrl } = await api.createGame();
  await page.goto(`/games/${id}`);
  await expect(page.getByLabel('Invitation link')).toHaveValue(inviteUrl);
  await expectNoScrolling(page);
  await expectAccessible(page);
  await button(page, 'Ready').tap();
  await expect(headline(page)).toHaveText('Waiting for a friend');
  await expect(button(page, 'Tell me when it is my turn')).toBeVisible();
  await expectNoScrolling(page);
  await expectAccessible(page);

  async function inspect(opener, contents) {
    await button(page, opener).tap();
    await expect(contents).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Close').tap();
  }
  const dialog = page.getByRole('dialog');
  await inspect('Show QR code', dialog.getByRole('img'));
  await inspect('Rules', dialog.getByText('Hide ten lawns'));
  await (await script('Barnacle')).join(inviteUrl);
  await inspect('Log', dialog.getByText('Barnacle joined.'));
});
