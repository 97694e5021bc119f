import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling, expectNothingCutOff } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { startedGame } from './support/lawns.ts';
import { button, headline, link, returnTo, status } from './support/page.ts';

const gameIdOf = (page) => new URL(page.url()).pathname.split('/')[2];

test('a newcomer sets a game up for the lobby, and another joins it there', async ({ visitor }) => {
  const [host, guest] = [await visitor(PHONE), await visitor(PHONE)];
  await host.goto('/');
  await link(host, 'More games').tap();
  await expect(headline(host)).toHaveText('What shall we play?');
  await expectAccessible(host);
  await link(host, /^Lawns/).tap();
  await host.getByLabel('Your name').fill('Pinkfoot');
  await host.getByLabel('Seat 2').selectOption('Computer: hard');
  await expect(host.getByLabel('Time for a turn').locator(':checked')).toHaveText('No clock');
  await host.getByLabel('Seat 2').selectOption('Anyone, from the lobby');
  await expect(host.getByLabel('Time for a turn').locator(':checked')).toHaveText('3 days');
  await host.getByLabel('Time for a turn').selectOption('12 hours');
  await host.getByLabel('Total time for each player').selectOption('5 days');
  await host.getByLabel('When time runs out').selectOption('forfeit');
  await host.getByLabel('Who shoots first').selectOption('Your opponent');
  await host.getByLabel('Allow hints').check();
  await expectAccessible(host);
  await button(host, 'Start the game').tap();
  await button(host, 'Ready').tap();
  await expect(headline(host)).toHaveText('Waiting for a player');
  expect(await (await host.request.get(`/api/v1/games/${gameIdOf(host)}`)).json()).toMatchObject({
    options: { first: 1, hints: true },
    clock: { secondsPerTurn: 12 * 3600, secondsPerGame: 5 * 86_400, onTimeout: 'forfeit' },
  });

  await guest.goto('/lobby');
  await guest.getByLabel('Your name').fill('Barnacle');
  await button(guest, 'Enter the lobby').tap();
  const offer = guest.getByRole('listitem').filter({ hasText: 'Pinkfoot' });
  await expect(offer).toContainText('Lawns · 12 hours a turn, or you forfeit. 5 days each in all');
  await expect(offer).toContainText('Everyone may take hints');
  await expectAccessible(guest);
  await button(guest, 'Join Pinkfoot').tap();
  await button(guest, 'Ready').tap();
  await expect(button(guest, 'Send yourself your sign-in link')).toBeVisible();
  await expect(headline(host)).toHaveText('Waiting for Barnacle');
});

test('whoever is too slow for a seat in the lobby is told so', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { id } = await (await script('Emperor')).createGame({ opponents: [{ type: 'anyone' }] });
  const { page } = await player('Greylag');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('/lobby');
  await expect(button(page, 'Join Emperor')).toBeVisible();
  await (await script('Brent')).join(id);
  await button(page, 'Join Emperor').click();
  await expect(page.getByRole('alert')).toContainText('already taken');
  await expect(button(page, 'Join Emperor')).toHaveCount(0);
});

test('a past opponent is challenged again: they accept, decline, and block', async ({
  player,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  const [one, two] = [await player('Greylag', PHONE), await player('Barnacle', PHONE)];
  await two.api.resign(await startedGame(one.api, two.api));
  const challenge = { opponents: [{ type: 'player', id: (await two.api.me()).id }] };
  const opponents = ({ page }) => page.getByRole('region', { name: 'Opponents' });
  async function challengeAgain() {
    await one.page.goto('/');
    await expect(opponents(one)).toContainText(/Barnacle\s*You won 1, lost 0/);
    await link(one.page, 'Challenge again').tap();
    await link(one.page, /^Lawns/).tap();
    await expect(one.page.getByLabel('Seat 2').locator(':checked')).toHaveText(
      'Challenge Barnacle',
    );
    await button(one.page, 'Start the game').tap();
  }

  await challengeAgain();
  await button(one.page, 'Ready').tap();
  await expect(headline(one.page)).toHaveText('Waiting for Barnacle to accept');
  await expectNothingCutOff(status(one.page));
  await two.page.goto(one.page.url());
  await expect(headline(two.page)).toHaveText('Greylag challenges you to Lawns');
  await expectAccessible(two.page);
  await button(two.page, 'Accept').tap();
  await expect(headline(two.page)).toHaveText('Place your lawns');

  const { id } = await one.api.createGame(challenge);
  await two.page.goto('/');
  await expect(two.page).toHaveTitle(/^\(2\)/);
  await expect(opponents(two)).toContainText('You won 0, lost 1');
  await expectAccessible(two.page);
  await button(two.page, 'Decline').tap();
  await expect(button(two.page, 'Decline')).toHaveCount(0);
  await one.page.goto(`/games/${id}`);
  await expect(status(one.page)).toContainText('The challenge was declined.');

  await one.api.createGame(challenge);
  await returnTo(two.page);
  await button(two.page, 'Block Greylag').tap();
  await expectAccessible(two.page);
  await button(two.page, 'Block').tap();
  await expect(button(two.page, 'Decline')).toHaveCount(0);
  await challengeAgain();
  await expect(one.page.getByRole('alert')).toContainText('is not taking games from you');
  await button(two.page, 'Unblock').tap();
  await expect(link(two.page, 'Challenge again')).toBeVisible();
  await button(one.page, 'Start the game').tap();
  await expect(headline(one.page)).toHaveText('Place your lawns');
});

test("one click offers a rematch, and the other's screen offers to accept it", async ({
  player,
}) => {
  const [one, two] = [await player('Greylag', PHONE), await player('Barnacle', PHONE)];
  const id = await startedGame(one.api, two.api);
  for (const { page } of [one, two]) await page.goto(`/games/${id}`);
  await two.api.resign(id);
  await expect(link(two.page, 'Review')).toHaveAttribute('href', `/games/${id}/review`);
  await expectNoScrolling(two.page);
  await button(one.page, 'Rematch').tap();
  await expect(headline(one.page)).toHaveText('Place your lawns');

  await expect(button(two.page, 'Accept rematch')).toBeVisible();
  await expectNoScrolling(two.page);
  await expectAccessible(two.page);
  await button(two.page, 'Accept rematch').tap();
  await expect(two.page).toHaveURL(one.page.url());
  const { games } = await one.api.listGames({ status: 'unfinished' });
  expect(games).toMatchObject([{ id: gameIdOf(one.page), status: 'active' }]);
  await one.page.goBack();
  await expect(link(one.page, 'Go to rematch')).toBeVisible();
});
