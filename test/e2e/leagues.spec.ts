import { readFile } from 'node:fs/promises';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellsIn, LAYOUT, lawnCellsOf } from './support/lawns.ts';
import { decideGames, joinLeague, startedLeague } from './support/leagues.ts';
import { button, headline, link, returnTo } from './support/page.ts';

const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const standings = (page) => page.getByRole('region', { name: 'Standings' }).getByRole('listitem');

async function start(page) {
  await button(page, 'Start the league').click();
  await inDialog(page, 'Start the league').click();
}

test('a round robin runs from the form to its winner, and on to the next season', async ({
  player,
  visitor,
  script,
}) => {
  const { page, api: ann } = await player('Ann', PHONE);
  await page.goto('/');
  await link(page, 'Leagues').click();
  await link(page, 'New league').click();
  await page.getByLabel('Name of the league').fill('Office <b>Cup</b>');
  await expect(page.getByText(/If it starts now, it ends by \d/)).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /^Race/ })).toBeChecked();
  await button(page, 'Make the league').click();
  await expect(headline(page)).toHaveText('Office <b>Cup</b>');
  await expect(page.getByText('It needs 2 more players.')).toBeVisible();
  const inviteUrl = await page.getByLabel('Link to join').inputValue();

  const newcomer = await visitor(PHONE);
  await newcomer.goto(inviteUrl);
  await newcomer.getByLabel('Your name').fill('=Bob');
  await button(newcomer, 'Join the league').click();
  await expect(newcomer.getByText(/^You are in/)).toBeVisible();
  expect(newcomer.url()).not.toContain('#');

  const cy = await script('Cy');
  const id = await joinLeague(inviteUrl, [cy]);
  await returnTo(page);
  await expect(page.getByText('Players: 3 of at most 20')).toBeVisible();
  await start(page);
  await expect(standings(page)).toHaveCount(3);

  // Ann wins her race against Cy, and the newcomer watches it from the table.
  await link(page, 'Play Cy').click();
  const gameId = page.url().split('/').at(-1);
  for (const racer of [ann, cy]) await racer.place(gameId, { lawns: LAYOUT });
  await returnTo(newcomer);
  await standings(newcomer).locator(`a[href="/games/${gameId}"]`).first().click();
  await expect(newcomer.getByText('Watching')).toBeVisible();
  await expect(newcomer.getByRole('grid').first()).toBeVisible();
  expect(await lawnCellsOf(newcomer, 'Ann’s')).toEqual([]);
  await cy.fire(gameId, 'A10');
  await cy.fire(gameId, 'B10');
  for (const cell of cellsIn(LAYOUT)) await ann.fire(gameId, cell);

  await newcomer.goBack();
  await button(newcomer, 'Leave the league').click();
  await inDialog(newcomer, 'Leave the league').click();
  await expect(newcomer.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();

  await page.goto(`/leagues/${id}`);
  await expect(standings(page).locator('.name')).toHaveText(['Ann', 'Cy', '=Bob']);
  await expect(standings(page).locator('.points')).toHaveText(['2', '1', '0']);
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  await button(page, 'Save as a spreadsheet').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain("'=Bob");

  await page.getByLabel('Name of the next season').fill('Spring');
  await button(page, 'Set up the next season').click();
  await expect(headline(page)).toHaveText('Spring');
  await expect(page.getByText('Players: 2 of at most 20')).toBeVisible();
});

test('a knockout runs from the form to its winner, with a stale start and a replay', async ({
  player,
  visitor,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { page, api: organiser } = await player('Olga', PHONE);
  await page.goto('/leagues/new');
  await page.getByLabel('Name of the league').fill('The Cup');
  await page.getByRole('radio', { name: /^Knockout/ }).check();
  await page.getByLabel('I will play too').uncheck();
  await page.getByRole('checkbox', { name: /^Race/ }).uncheck();
  for (const kind of ['mechs', 'lawns']) {
    await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption(kind);
  }
  await button(page, 'Make the league').click();
  const inviteUrl = await page.getByLabel('Link to join').inputValue();
  const players = await Promise.all(['Ann', 'Bob', 'Cy'].map(script));
  const id = await joinLeague(inviteUrl, players.slice(0, 2));
  await returnTo(page);

  await expect(page.getByText('Players: 2 of at most 64')).toBeVisible();
  await button(page, 'Start the league').click();
  await joinLeague(inviteUrl, players.slice(2));
  await inDialog(page, 'Start the league').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByText('Players: 3 of at most 64')).toBeVisible();
  await start(page);
  await expect(page.getByText('Bye', { exact: true })).toBeVisible();

  await button(page, 'Nudge them').click();
  await expect(page.getByText(/^You have nudged them/)).toBeVisible();
  await button(page, 'Replay or void a game').click();
  await page.getByLabel('Which game').selectOption({ index: 1 });
  await inDialog(page, 'Replay it').click();
  await expect(page.getByText('Voided', { exact: true })).toBeVisible();
  await expectAccessible(page);

  const spectator = await visitor(PHONE);
  await spectator.goto(inviteUrl);
  await expect(spectator.getByText(/too late to join/)).toBeVisible();
  await spectator.goto('/');
  await spectator.goto(await page.getByLabel('Watch link').inputValue());
  await link(spectator, /: Under way$/).click();
  await expect(spectator.getByText('Watching')).toBeVisible();

  for (let round = 0; round < 2; round++) await decideGames(id, players);
  const { status, options } = await organiser.getLeague(id);
  expect([status, options.pace ?? 'turns']).toEqual(['finished', 'turns']);
  await returnTo(page);
  await expect(page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
});

test("twelve players' games fit a phone, a row for each", async ({ player, script }, testInfo) => {
  const { page, api } = await player('Greylag', PHONE);
  const names = 'Barnacle Brent Canada Emperor Nene Pink-footed Ross Snow Swan Taiga Tundra';
  const players = [api, ...(await Promise.all(names.split(' ').map(script)))];
  const { id } = await startedLeague(api, players.slice(1), { name: 'The Office Cup' });
  await decideGames(id, players, (winner, loser) => (winner + 2 * loser) % 4 === 0);

  await page.goto('/');
  await link(page, /^The Office Cup/).click();
  await expect(standings(page)).toHaveCount(12);
  const boxes = await standings(page)
    .first()
    .getByRole('link')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(11);
  expect(new Set(boxes.map(({ top }) => top)).size).toBe(1);
  expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(24);

  const toPlay = page.getByRole('region', { name: 'Your turn' }).getByRole('link');
  await expect(toPlay).toHaveCount(6);
  await api.place((await toPlay.first().getAttribute('href')).split('/').at(-1), { lawns: LAYOUT });
  await returnTo(page);
  await expect(toPlay).toHaveCount(5);
  await page.screenshot({ path: testInfo.outputPath('twelve.png'), fullPage: true });
});
