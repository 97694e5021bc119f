import { createClient } from '../../shared/api/client/index.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellsIn, LAYOUT, startedGame } from './support/lawns.ts';
import { button, headline, link } from './support/page.ts';

const change = (api, body) => api.request('PATCH /me', { body });
const region = (page, name) => page.getByRole('region', { name });
const seatTwo = (page) => page.getByLabel('Seat 2', { exact: true });

test('a stranger and a bot are challenged from the directory', async ({ player, script }) => {
  const { page } = await player('Greylag', PHONE);
  const [zoe, robot, met] = [await script('Zoë'), await script('Honkomat'), await script('Brent')];
  await change(zoe, { listed: true, goose: { plumage: 'pink', accessory: 'bow' } });
  await change(robot, { listed: true, bot: true });
  const rows = page.getByRole('list', { name: 'Players' }).getByRole('listitem');

  await page.goto('/');
  await link(page, 'Find players').tap();
  await expect(rows).toHaveText([/Honkomat\s+bot/, /Zoë/]);
  await button(page, 'List me').tap();
  await expect(rows).toHaveCount(3);
  await expectAccessible(page);
  await page.getByLabel('Search by name').fill((await met.me()).name);
  await expect(page.getByText('No listed player has such a name.')).toBeVisible();

  for (const [typed, rival, row, option] of [
    [' ZOE', zoe, /Zoë/, 'Challenge Zoë'],
    ['mat', robot, /Honkomat/, 'Challenge Honkomat (bot)'],
  ]) {
    await page.goto('/players');
    await page.getByLabel('Search by name').fill(typed);
    await expect(rows).toHaveText([row]);
    await rows.getByRole('link', { name: /^Challenge/ }).tap();
    await link(page, /^Lawns/).tap();
    await expect(seatTwo(page).locator(':checked')).toHaveText(option);
    await button(page, 'Start the game').tap();
    await expect(headline(page)).toHaveText('Place your lawns');
    await rival.join((await rival.listGames()).games[0].id);
  }

  await page.goto('/');
  const game = (name) => region(page, 'Your turn').getByRole('link', { name });
  await expect(game('Zoë').locator('[data-goose]')).toHaveAttribute('data-goose', 'pink bow');
  await expect(game('Honkomat (bot)')).toBeVisible();
});

test('the form offers whoever was met or is listed, and searches a long directory', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  await startedGame(api, await script('Brent'));
  const names = [...range(LIMITS.directoryPage).map((number) => `Gosling ${number}`), 'Zoë'];
  await Promise.all(names.map(async (name) => change(await script(name), { listed: true })));
  const group = (label) => seatTwo(page).locator(`optgroup[label="${label}"] option`);

  await page.goto('/new/lawns');
  await expect(group('Players you have met')).toHaveText(['Challenge Brent']);
  await expect(group('From the directory')).toHaveCount(LIMITS.directoryPage);
  await button(page, 'Find a player').tap();
  await page.getByLabel('Search by name').fill('zoe');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Choose')).toHaveCount(1);
  await button(page, 'Choose').tap();
  await page.reload();
  await expect(seatTwo(page).locator(':checked')).toHaveText('Challenge Zoë');
  await button(page, 'Start the game').tap();
  await button(page, 'Ready').tap();
  await expect(headline(page)).toHaveText('Waiting for Zoë to accept');
});

test('a newcomer follows a challenge link, and both see their record', async ({
  player,
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/account');
  await button(page, 'Change my goose').tap();
  for (const name of ['Blue', 'Scarf']) await page.getByRole('radio', { name }).check();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await link(page, 'My profile').tap();
  const url = await page.getByLabel('Your challenge link').inputValue();
  await button(page, 'Show QR code').tap();
  await expect(page.getByRole('img', { name: /Your challenge link/ })).toBeVisible();

  const guest = await visitor(PHONE);
  await guest.goto(url.slice(0, -2));
  await expect(headline(guest)).toHaveText('This goose has flown');
  await guest.goto(`${url}.`);
  await expect(headline(guest)).toHaveText('Challenge Greylag to a game of Lawns');
  await expect(guest.locator('[data-goose]')).toHaveAttribute('data-goose', 'blue scarf');
  await expectAccessible(guest);
  await guest.getByLabel('Your name').fill('Barnacle');
  await button(guest, 'Start the game').dblclick();
  await expect(headline(guest)).toHaveText('Place your lawns');

  const { games } = await api.listGames();
  expect(games).toHaveLength(1);
  const [{ id }] = games;
  const [{ value: token }] = await guest.context().cookies();
  const newcomer = createClient({ url: new URL(url).origin, token });
  await api.join(id);
  for (const one of [api, newcomer]) await one.place(id, { lawns: LAYOUT });
  if ((await api.getGame(id)).waitingFor[0] === 0) await newcomer.fire(id, 'J10');
  for (const cell of cellsIn(LAYOUT)) await api.fire(id, cell);

  await guest.goto(url);
  await expect(guest.getByText('Your games together. You won 0, lost 1.')).toBeVisible();
  await expect(region(guest, 'Results')).toContainText(/Lawns\s*1 game\s*1 won/);
  const chart = region(guest, 'Lawns: misses to clear a yard');
  await expect(chart.locator('figcaption')).toContainText(': 0.0 on average, in 1 game');
  await expect(chart.getByRole('list', { name: 'The computer’s levels' })).toContainText(
    /easy 5\d.*medium.*hard.*expert 3\d/is,
  );
  await expectAccessible(guest);

  await page.goto('/');
  await region(page, 'Opponents').getByRole('link', { name: 'Barnacle' }).tap();
  await expect(page.getByText('Your games together. You won 1, lost 0.')).toBeVisible();
});
