// What the game screen does when things change elsewhere: on another device, or by another player.
import { PHONE } from '../support/chromium.ts';
import { expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellsIn, LAYOUT, lawnCellsOf, startedGame } from './support/lawns.ts';
import { button, headline, link, returnTo, status } from './support/page.ts';

const challengeTo = async (api) => ({ opponents: [{ type: 'player', id: (await api.me()).id }] });

test('"Cancel game" never resigns a game that has begun meanwhile', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { page, api } = await player('Greylag', PHONE);
  const { id, inviteUrl } = await api.createGame();
  await page.goto(`/games/${id}`);
  await button(page, 'Cancel game').tap();
  await (await script('Barnacle')).join(inviteUrl);
  await expect(page.getByRole('banner')).toContainText('Barnacle');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel game' }).tap();
  await expect(page.getByRole('alert')).toContainText('has begun meanwhile');
  expect((await api.getGame(id)).status).toBe('active');
});

test('a game says why it was not declined, if another device has accepted it', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { page, api } = await player('Greylag', PHONE);
  const { id } = await (await script('Barnacle')).createGame(await challengeTo(api));
  await page.goto(`/games/${id}`);
  await page.route('**/decline', (route) => api.join(id).then(() => route.continue()));
  await button(page, 'Decline').tap();
  await expect(page.getByRole('banner')).toContainText('Barnacle');
  await expect(page.getByRole('alert')).toContainText('has begun meanwhile');
});

test('more time is given once, by a second tap or from a stale tab', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 412/);
  const { page, api } = await player('Greylag', PHONE);
  const id = await startedGame(api, await script('Barnacle'), { options: { first: 1 } });
  const deadline = async () => (await api.getGame(id)).seats[1].deadline;
  // With its clock stopped, the page does not poll.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(`/games/${id}`);
  await button(page, 'Game menu').tap();
  await api.request('POST /games/{id}/extend', { params: { id } });
  const extended = await deadline();

  await button(page, 'Give more time').press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('nothing was done');
  expect(await deadline()).toBe(extended);

  await returnTo(page);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('6 days left');
  await button(page, 'Give more time').press('Enter');
  await expect(button(page, 'More time given')).toBeDisabled();
  expect(Date.parse(await deadline()) - Date.parse(extended)).toBe(3 * 86_400_000);
});

test('a block shows as done, and a deleted player is offered no rematch', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival);
  await page.goto(`/games/${id}`);
  await button(page, 'Game menu').tap();
  await button(page, 'Block Barnacle').tap();
  await button(page, 'Block').tap();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Blocked');
  await page.reload();
  await button(page, 'Game menu').tap();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Blocked');

  await rival.request('DELETE /me', {});
  await expect.poll(async () => (await api.getGame(id)).seats[1].deleted).toBe(true);
  await page.reload();
  await expect(link(page, 'Review')).toBeVisible();
  await expect(button(page, 'Rematch')).toHaveCount(0);
});

test('"Next game" keeps up with people who wait, and passes the computer by', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const againstBati = await api.createGame({ opponents: [{ type: 'bot', level: 'medium' }] });
  const id = await startedGame(api, rival, { options: { first: 1 } });
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Waiting for Barnacle');
  const challenge = await rival.createGame(await challengeTo(api));
  await returnTo(page);
  await expect(link(page, 'Next game')).toHaveAttribute('href', `/games/${challenge.id}`);

  await rival.cancel(challenge.id);
  await returnTo(page);
  await expect(link(page, 'Next game')).toHaveCount(0);

  await rival.fire(id, 'J10');
  await page.goto(`/games/${againstBati.id}`);
  await expect(link(page, 'Next game')).toHaveAttribute('href', `/games/${id}`);
  await expectNoScrolling(page);
  await api.resign(againstBati.id);
  await expect(link(page, 'Review')).toBeVisible();
  await expect(link(page, 'Next game')).toBeVisible();
  await expect(link(page, 'New game')).toHaveCount(0);
});

test('a challenger is told who has yet to accept, and when changes came too late', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const { id } = await api.createGame(await challengeTo(rival));
  await page.goto(`/games/${id}`);
  await expect(status(page)).toContainText(/Place your lawns\s*Barnacle has yet to accept\./);
  await api.place(id, { lawns: LAYOUT });
  await expect(button(page, 'Lawns saved')).toBeVisible();
  await button(page, 'Shuffle').tap();
  await expect(page.getByText('Not saved yet.')).toBeVisible();

  await rival.join(id);
  await rival.place(id, { lawns: LAYOUT });
  await expect(page.getByRole('dialog')).toContainText('Your changes came too late');
  await button(page, 'Play on').tap();
  expect((await lawnCellsOf(page)).sort()).toEqual(cellsIn(LAYOUT).sort());
  await page.reload();
  await expect(button(page, 'Plan shots')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('chat that was read on one device is read on another', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const params = { id: await startedGame(api, rival) };
  const say = (text) => rival.request('POST /games/{id}/chat', { params, body: { text } });
  await api.markChatRead(params.id, (await say('One.')).number);
  await say('Two.');
  await page.goto(`/games/${params.id}`);
  await expect(button(page, 'Chat, 1 unread')).toBeVisible();
  await api.markChatRead(params.id, 2);
  await returnTo(page);
  await expect(button(page, 'Chat')).toBeVisible();

  await say('Three.');
  await button(page, 'Chat').tap();
  await expect(page.getByRole('log', { name: 'Chat lines' })).toContainText(/One.*Two.*Three/s);
  await expect
    .poll(async () => (await api.request('GET /games/{id}/chat', { params })).read)
    .toBe(3);
});

test('a chat that is longer than one answer is read whole', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const params = { id: await startedGame(api, rival) };
  for (const text of ['One.', 'Two.', 'Three.']) {
    await rival.request('POST /games/{id}/chat', { params, body: { text } });
  }
  // A real answer holds hundreds of lines, so each is cut to one. No poll runs to fetch the rest.
  await page.route(/\/chat\?/, async (route) => {
    const { lines, read } = await (await route.fetch()).json();
    await route.fulfill({ json: { lines: lines.slice(0, 1), read, more: lines.length > 1 } });
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(`/games/${params.id}`);
  await expect(button(page, 'Chat, 3 unread')).toBeVisible();
});
