import { LIMITS } from '../../shared/limits.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, startedGame } from './support/lawns.ts';
import { announcements, button, headline, status } from './support/page.ts';

test('shots are planned when the turn passes, and fired when it returns', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival);
  await api.fire(id, 'J10');
  await page.goto(`/games/${id}`);

  await button(page, 'Plan shots').tap();
  for (const cell of ['A5', 'C9', 'B9', 'C9']) await cellOf(page, 'Barnacle’s', cell).tap();
  await page.reload();
  await button(page, 'Fill at random').tap();
  await page.getByLabel('After a Bite').tap();
  await expectNoScrolling(page);
  await expectAccessible(page);
  await button(page, 'Save 20 shots').tap();
  await expect(status(page)).toContainText('Your plan is saved');
  const { plan } = (await api.getGame(id)).view;
  expect([plan.cells.length, plan.cells.slice(0, 2), plan.finish]).toEqual([
    20,
    ['A5', 'B9'],
    false,
  ]);

  await rival.fire(id, 'J10');
  await expect(status(page)).toContainText('Your plan fired at A5: Bite.');
  await expect(page.getByText('A Bite paused your plan.')).toBeVisible();
  await expectNoScrolling(page);
  await button(page, 'Resume plan').tap();
  await expect(status(page)).toContainText('Your plan fired at B9: Missed.');

  await button(page, 'Change plan').tap();
  await button(page, 'Clear').tap();
  await button(page, 'Drop the plan').tap();
  await expect(button(page, 'Plan shots')).toBeVisible();
  expect((await api.getGame(id)).view.plan).toBeNull();
});

test('a device that has never seen the game says what a plan did, and will do', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival);
  await api.plan(id, { cells: ['J10'] });
  await rival.fire(id, 'J10');
  await page.goto(`/games/${id}`);
  await expect(page.getByText('Your plan has no shots left.')).toBeVisible();

  // With these dice, the plan misses before it has eaten the lawn.
  await api.plan(id, { cells: ['B3'], finish: true });
  await expect(page.getByText('Your plan will eat the bitten lawn.')).toBeVisible();
  await expect(status(page)).toContainText(/Your plan fired at \w+: Missed\./);
  await expectNoScrolling(page);
});

test('what happened since the last look is played out in order', async ({ player, script }) => {
  const { page, api } = await player('Greylag', { ...PHONE, reducedMotion: 'no-preference' });
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival, { options: { first: 1 } });
  await page.goto(`/games/${id}`);
  await expect(page).toHaveTitle(/^Waiting for Barnacle/);
  await expect(headline(page)).toHaveText('Waiting for Barnacle');
  await page.goto('about:blank');
  for (const cell of ['A5', 'B5', 'J10']) await rival.fire(id, cell);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`/games/${id}`);
  await expect(cellOf(page, 'Your', 'A5')).toHaveAttribute('aria-label', 'A5, lawn');
  for (const [cell, mark] of [
    ['A5', /bitten/],
    ['B5', /eaten/],
    ['J10', /missed/],
  ]) {
    await expect(cellOf(page, 'Your', cell)).not.toHaveAttribute('aria-label', mark);
    await page.clock.runFor(650);
    await expect(cellOf(page, 'Your', cell)).toHaveAttribute('aria-label', mark);
  }
  await expect(status(page)).toContainText(
    'Since you last looked: Barnacle fired 3 shots (ate 1 lawn).',
  );
  await expect(announcements(page)).toContainText(/A5: Bite.*B5: Ate.*J10: Missed/);
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', '/icon-turn.svg');
});

test('a hidden tab does not poll, and asks at once on return', async ({ player, script }) => {
  const { page, api } = await player('Greylag');
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival, { options: { first: 1 } });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Waiting for Barnacle');
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  let polls = 0;
  page.on('request', (request) => request.url().includes(`/games/${id}/visit`) && polls++);

  await setHidden(true);
  await rival.fire(id, 'J10');
  await page.clock.runFor('05:00');
  await setHidden(false);
  await expect(headline(page)).toHaveText('Your turn');
  expect(polls).toBe(1);
});

test('home puts my turn first, pages the history, and bears any name', async ({
  player,
  script,
}) => {
  const { page, api } = await player('W'.repeat(LIMITS.nameLength), PHONE);
  const rivalName = 'إوزة رمادية تأكل كل العشب هنا';
  const rival = await script(rivalName);
  await startedGame(api, await script('<b>Brent</b>'), { options: { first: 1 } });
  const later = await startedGame(api, rival);
  const urgent = await startedGame(api, rival, { clock: { secondsPerTurn: 5 * 3600 } });
  for (let count = 0; count <= LIMITS.historyPage; count++)
    await api.resign((await api.createGame()).id);
  const games = (title) => page.getByRole('region', { name: title }).getByRole('link');

  await page.goto('/');
  await expect(games('Your turn')).toHaveText([/5 hours left/, /3 days left/]);
  await expect(games('Their turn')).toContainText('<b>Brent</b>');
  await expect(page).toHaveTitle(/^\(2\) Your turn/);
  await expectAccessible(page);

  await expect(async () => {
    const { cursor } = await api.listGames({ status: 'ended' });
    expect(cursor).not.toBeNull();
  }).toPass();
  await page.reload();
  await button(page, 'Show older games').tap();
  await expect(games('History')).toHaveCount(LIMITS.historyPage + 1);

  await games('Your turn').first().tap();
  await expect(page).toHaveURL(`/games/${urgent}`);
  await page.getByRole('gridcell', { name: 'J10, unknown' }).tap();
  await button(page, 'Fire at J10').tap();
  await expect(headline(page)).toContainText(rivalName);
  await expectNoScrolling(page);
  await page.getByRole('link', { name: 'Next game' }).tap();
  await expect(page).toHaveURL(`/games/${later}`);
});
