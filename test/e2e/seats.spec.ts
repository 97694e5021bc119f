import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, link, status } from './support/page.ts';

test('six seats are set up, and the rest play on when one resigns', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/new/snakes');
  const seat = (number) => page.getByRole('combobox', { name: `Seat ${number}` });
  for (let count = 2; count < 6; count++) await button(page, 'Add a player').tap();
  await expect(button(page, 'Add a player')).toBeDisabled();
  for (const number of [4, 5, 6]) await seat(number).selectOption({ index: 2 });
  await expectAccessible(page);
  await button(page, 'Start the game').tap();
  await expect(headline(page)).toHaveText('Waiting for 2 players');

  const [{ id, inviteUrl }] = (await api.listGames()).games;
  const [barnacle, brent] = [await script('Barnacle'), await script('Brent')];
  for (const guest of [barnacle, brent]) await guest.join(inviteUrl);
  await expect(page.getByRole('banner')).toContainText('Barnacle, Brent and 3 computers');
  await barnacle.resign(id);
  await api.resign(id);
  await expect(headline(page)).toHaveText('You are out');
  await expect(button(page, 'Resign')).toHaveCount(0);
  await button(page, 'Game menu').tap();
  await expect(page.getByText('Has left the game')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Close').tap();

  await brent.resign(id);
  await expect(status(page)).toContainText(
    /3 players won\s*You resigned\. Barnacle and Brent resigned\./,
  );
  await expectAccessible(page);
});

test('a game for one has no clock, chat or opponent', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/new/shapes');
  await button(page, 'Start the game').tap();
  await expect(page.getByRole('banner')).toContainText('On your own');
  await expect(button(page, 'Chat')).toHaveCount(0);
  const [game] = (await api.listGames()).games;
  expect(game).toMatchObject({ clock: null, seats: [{ name: 'Greylag' }] });

  await api.resign(game.id);
  await expect(headline(page)).toHaveText('Game over');
  await expect(button(page, 'Play again')).toBeVisible();
  await link(page, 'Game of Lawns: home').tap();
  await expect(page.getByRole('region', { name: 'History' })).toContainText(
    /On your own.*Shapes · Game over/s,
  );
});

test('a shared device that fails to change seats offers to try again', async ({
  player,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 502/);
  const { page, api } = await player('Greylag', PHONE);
  let game = await api.createGame({ kind: 'snakes', opponents: [{ type: 'me' }] });
  const [first] = game.waitingFor;
  await page.goto(`/games/${game.id}`);
  await expect(status(page)).toBeVisible();
  await page.route(`**/games/${game.id}?seat=${1 - first}`, (route) =>
    route.fulfill({ status: 502 }),
  );
  while (game.waitingFor.includes(first)) ({ game } = await api.move(game.id, game.moves[0]));

  await expect(headline(page)).toContainText('Pass to');
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, /^I am /).tap();
  await expect(headline(page)).toContainText('goose’s turn');
});
