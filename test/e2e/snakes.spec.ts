import { DESKTOP, PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { announcements, button, headline, link, status } from './support/page.ts';

const COMPUTER = { type: 'bot', level: 'easy' };
const NARROWEST = { width: 320, height: 568 };

/** These boards take every throw of one die the same way. */
const allTo = (to, first = 1) =>
  [0, 1, 2, 3, 4, 5].map((step) => `${first + step}-${to}`).join(', ');
const THREE_THROWS = [allTo(60), allTo(30, 61), allTo(100, 31)].join('\n');

const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

async function openGame({ page, api }, request) {
  const game = await api.createGame({ kind: 'snakes', ...request });
  await page.goto(`/games/${game.id}`);
  await button(page, 'House rules').waitFor();
  return game;
}

test('on a phone, from a typed board to the win, by touch alone', async ({ player }) => {
  const { page } = await player('Greylag', PHONE);
  await page.goto('/new/snakes?with=bot:easy');
  await expect(page.getByText('38.9 turns')).toBeVisible();
  await page.getByLabel('Throw again after a six').tap();
  await expect(page.getByText('32.8 turns')).toBeVisible();
  await page.getByLabel('Throw again after a six').tap();

  await page.getByRole('combobox', { name: 'Board' }).selectOption('My own');
  const board = page.getByRole('textbox', { name: 'Snakes and ladders' });
  await board.fill(allTo(1, 50));
  await expect(page.getByRole('alert')).toContainText('square 49 could never finish');
  await board.fill('5 to 7, twelve');
  await expect(page.getByRole('alert')).toContainText('"twelve" is not a snake or a ladder');
  await expectAccessible(page);
  // Were this tap to start a game, the field would be gone.
  await button(page, 'Start the game').tap();
  await expect(board).toBeFocused();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('The usual one');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('My own');
  await expect(board).toHaveValue('5 to 7, twelve');
  await page.reload();
  await expect(board).toHaveValue('5 to 7, twelve');
  await board.fill(THREE_THROWS);
  await expect(page.getByText('3.0 turns')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Start the game').tap();

  await button(page, 'Throw').tap();
  await expect(players(page)).toHaveText([/You\s+on 60/, /Bati\s+on 60/]);
  await expectAccessible(page);
  await expectNoScrolling(page);
  await button(page, 'Throw').tap();
  await expect(announcements(page)).toContainText(/You slid down a snake from 6\d to 30\./);
  await button(page, 'Throw').tap();
  await expect(headline(page)).toHaveText('You won!');
  await expect(status(page)).toContainText('You reached 100.');
});

test('six on the usual board, by keyboard, until "throw for me" ends it', async ({ player }) => {
  const me = await player('Greylag', DESKTOP);
  const { page, api } = me;
  const options = { dice: 2, finish: 'bounce' };
  const { id } = await openGame(me, { options, opponents: Array(5).fill(COMPUTER) });

  await button(page, 'Throw').press('Enter');
  await expect(page.getByRole('img', { name: /^Your last throw: \d and \d$/ })).toBeVisible();
  await expect(button(page, 'Throw')).toBeEnabled();
  // With reduced motion, the five throws that followed are shown at once.
  const { dice } = (await api.events(id)).find(({ type }) => type === 'threw');
  const ownThrow = page.getByRole('img', { name: `Your last throw: ${dice.join(' and ')}` });
  await expect(ownThrow).toBeVisible();
  await expect(page.getByText(/^You threw .* You climbed a ladder from 5 to 7\.$/)).toBeVisible();
  const { squares } = (await api.getGame(id)).view;
  await expect(players(page)).toHaveText(squares.map((at) => new RegExp(`on ${at}\\s*$`)));
  await expectAccessible(page);
  for (const viewport of [PHONE.viewport, NARROWEST]) {
    await page.setViewportSize(viewport);
    await expectNoScrolling(page);
  }
  await page.setViewportSize(DESKTOP.viewport);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Two dice. Exact throw, or bounce back.');
  await expect(page.getByRole('dialog')).toContainText('82 to 70 and 99 to 49');
  await page.keyboard.press('Escape');
  // It is hidden at once, but gives the focus back only as it is removed.
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expect(status(page)).toContainText('reached 100.');
  await expect(button(page, 'Throw')).toBeHidden();
});

test('"throw for me" is kept, and throws while a friend plays', async ({ player, script }) => {
  const [me, friend] = [await player('Greylag'), await script('Barnacle')];
  const { id, inviteUrl } = await openGame(me, { options: { board: THREE_THROWS } });
  const throwForMe = me.page.getByLabel('Throw for me');
  await throwForMe.click();
  await expect(throwForMe).toBeChecked();
  await friend.join(inviteUrl);
  await friend.move(id, { type: 'throw' });

  await me.page.reload();
  await expect(players(me.page)).toHaveText([/You\s+on 30/, /Barnacle\s+on 60/]);
  await throwForMe.click();
  await expect(throwForMe).not.toBeChecked();
  expect((await friend.move(id, { type: 'throw' })).game.waitingFor).toEqual([0]);
});

test('one device is passed around, and its pieces walk and climb', async ({ player }) => {
  const me = await player('Greylag', { ...PHONE, reducedMotion: 'no-preference' });
  const { page } = me;
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.travellers = [];
    Element.prototype.animate = function (...how) {
      window.travellers.push(this.dataset.seat);
      return animate.apply(this, how);
    };
  });
  await openGame(me, { options: { board: allTo(60) }, opponents: [{ type: 'me' }] });

  await button(page, 'Throw').tap();
  await expect(headline(page)).toHaveText('Grey goose’s turn');
  expect(await page.evaluate(() => window.travellers)).toEqual(['0', '0']);
  await button(page, 'Throw').tap();
  await expect(headline(page)).toHaveText('White goose’s turn');
  await expect(players(page)).toHaveText([/White goose\s+on 60/, /Grey goose\s+on 60/]);
});

test('on one device, "throw for me" is turned on and off, and the review names each seat', async ({
  player,
}) => {
  const me = await player('Greylag', { ...PHONE, viewport: NARROWEST });
  const { page } = me;
  const opponents = [{ type: 'me', name: 'Bob' }];
  await openGame(me, { options: { board: THREE_THROWS }, seatName: 'Ann', opponents });
  async function throwForAnn(on) {
    await button(page, 'Throw for me…').tap();
    const box = page.getByRole('checkbox', { name: 'Ann' });
    await expect(box).toBeChecked({ checked: !on });
    await box.setChecked(on);
    await button(page, 'Save').tap();
  }

  await throwForAnn(true);
  await expect(headline(page)).toHaveText('Bob’s turn');
  await expectNoScrolling(page);
  await throwForAnn(false);
  await button(page, 'Throw').tap();
  await expect(headline(page)).toHaveText('Ann’s turn');
  await expect(players(page)).toHaveText([/Ann\s+on 60/, /Bob\s+on 60/]);

  await throwForAnn(true);
  await expect(players(page)).toHaveText([/Ann\s+on 30/, /Bob\s+on 60/]);
  await button(page, 'Throw').tap();
  await link(page, 'Review').tap();
  await expect(button(page, /^1 Ann threw/)).toBeAttached();
  await expect(button(page, /^2 Bob threw/)).toBeAttached();
  await expect(button(page, 'Play on from here')).toBeDisabled();
});
