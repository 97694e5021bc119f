import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, LAYOUT, lawnCellsOf, startedGame } from './support/lawns.ts';
import { button, headline, returnTo, status } from './support/page.ts';

test('chat is plain text, marks what is unread, and keeps a line that was not sent', async ({
  player,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('<i>Barnacle</i>');
  const params = { id: await startedGame(api, rival) };
  const say = (body) => rival.request('POST /games/{id}/chat', { params, body });
  const lines = page.getByRole('log', { name: 'Chat lines' });
  const markup = '<img src=x onerror=alert(1)> **hi** https://example.com &amp;';
  await say({ text: markup });
  await say({ honk: true });

  await page.goto(`/games/${params.id}`);
  await expect(button(page, 'Chat, 2 unread')).toBeVisible();
  await expectNoScrolling(page);
  await expectAccessible(page);
  await button(page, 'Chat, 2 unread').tap();
  await expect(lines.getByRole('listitem')).toContainText([markup, 'Honk!']);
  await expect(lines.locator('img, a, i')).toHaveCount(0);

  await page.context().setOffline(true);
  await page.getByLabel('Your message').fill('Mind my lawn.');
  await button(page, 'Send').tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');
  await expect(lines).not.toContainText('Mind my lawn.');
  await page.context().setOffline(false);
  await button(page, 'Send').tap();
  await expect(page.getByLabel('Your message')).toHaveValue('');
  await button(page, 'Honk').tap();
  await expect(lines.getByRole('listitem')).toHaveCount(4);
  await say({ text: 'W'.repeat(500) });
  await expect(lines.getByText('WWW')).toBeInViewport();
  await expectAccessible(page);
  expect((await rival.request('GET /games/{id}/chat', { params })).lines.slice(2, 4)).toMatchObject(
    [
      { seat: 0, text: 'Mind my lawn.' },
      { seat: 0, type: 'honk' },
    ],
  );

  await say({ text: 'Seen.' });
  await expect(lines).toContainText('Seen.');
  await page.reload();
  await say({ text: 'Unseen.' });
  await expect(button(page, /^Chat/)).toBeVisible();
  await returnTo(page);
  await button(page, 'Chat, 1 unread').tap();
  await expect(lines.getByRole('listitem')).toHaveCount(7);
});

test('at the deadline a player may give more time, or claim the win', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id, inviteUrl } = await api.createGame({ clock: { secondsPerTurn: 5 } });
  // With these lawns placed before the start, only the guest's clock ever runs.
  await api.place(id, { lawns: LAYOUT });
  await (await script('Barnacle')).join(inviteUrl);
  const deadline = async () => (await api.getGame(id)).seats[1].deadline;
  async function awaitDeadline() {
    const due = Date.parse(await deadline());
    await expect.poll(() => Date.now()).toBeGreaterThan(due);
    await returnTo(page);
    await expect(page.getByRole('region', { name: 'Deadline' })).toContainText(
      'Time is up for Barnacle.',
    );
  }

  await page.goto(`/games/${id}`);
  await awaitDeadline();
  await expectNoScrolling(page);
  await expectAccessible(page);
  const first = await deadline();
  await button(page, 'Give more time').tap();
  await expect.poll(deadline).not.toBe(first);
  await awaitDeadline();
  await button(page, 'Claim the win').tap();
  await expect(status(page)).toContainText(/You won!\s*Barnacle ran out of time\./);
});

test("an opponent's holiday is shown in place of their time", async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival, { options: { first: 1 } });
  await rival.request('PUT /me/holiday', { body: { days: 7 } });
  await page.goto(`/games/${id}`);
  await expect(page.getByRole('banner')).toContainText('on holiday');
  await button(page, 'Game menu').tap();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('On holiday until');
});

test('a watch link shows the shots and no lawns, until it is closed', async ({
  player,
  script,
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const { page, api } = await player('Greylag', PHONE);
  const id = await startedGame(api, await script('Barnacle'));
  await page.goto(`/games/${id}`);
  await button(page, 'Game menu').tap();
  await button(page, 'Let others watch').tap();
  const url = await page.getByLabel('Watch link').inputValue();
  await expectAccessible(page);

  const spectator = await visitor(PHONE);
  await spectator.goto(url);
  await expect(headline(spectator)).toHaveText('Waiting for Greylag');
  await api.fire(id, 'A1');
  await expect(cellOf(spectator, 'Barnacle’s', 'A1')).toHaveAttribute('aria-label', /bitten/);
  for (const owner of ['Greylag’s', 'Barnacle’s']) {
    await expect(cellOf(spectator, owner, 'B1')).toHaveAttribute('aria-label', 'B1, unknown');
    expect(await lawnCellsOf(spectator, owner)).toEqual([]);
  }
  await expect(button(spectator, /Chat|Resign|Plan/)).toHaveCount(0);
  await expectNoScrolling(spectator);
  await expectAccessible(spectator);

  await button(page, 'Close the watch link').tap();
  await expect(spectator.getByRole('alert')).toContainText('closed this link');
});
