import { isOver } from '../../shared/api/client/index.ts';
import { pick, seeded } from '../../shared/engine/core/random.ts';
import { PHONE } from '../support/chromium.ts';
import { timedFinger } from './support/double-taps.ts';
import { centreOf } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, startedGame } from './support/lawns.ts';
import { button, headline, returnTo, status } from './support/page.ts';

/** It answers in the same request, so the controls come back soonest against it. */
const opponents = [{ type: 'bot', level: 'easy' }];

/** `reaches` names controls deep in a game, to show that the walk gets there. */
const WALKS = {
  lawns: { opponents, turns: 50, reaches: ['Ready', 'Fire at', 'Plan shots'] },
  evolution: { opponents, turns: 110, reaches: ['Pass', 'Let go', 'Food bank'] },
  mechs: {
    opponents,
    options: { map: 'pit', mechs: 1, first: 0 },
    turns: 80,
    reaches: ['Mech counter', 'Mech strike', 'Next step', 'End turn'],
  },
  snakes: { opponents, turns: 15, reaches: ['Throw', 'Throw for'] },
  shapes: { opponents: [], turns: 20, reaches: ['Hint left'] },
};

/** Controls that differ only in their place, number or details count as one. */
const sortOf = ({ name }) =>
  name
    .match(/\p{L}{2,}/gu)
    ?.slice(0, 2)
    .join(' ') ?? '';

/** Taps the least tried control twice, again and again, and notes each move that was not chosen. */
async function aWalker(page) {
  const finger = await timedFinger(page);
  const random = seeded(1);
  const tried = new Map();
  const timesTried = (control) => tried.get(sortOf(control)) ?? 0;
  const faults = [];

  async function look(isWanted) {
    await finger.wait(1300);
    return (await finger.controls()).filter(isWanted);
  }

  async function step(isWanted) {
    let controls = await look(isWanted);
    // Some controls show only after a single tap, such as the one that fires at an aimed cell.
    if (controls.length > 0 && random.below(2) === 0) {
      await finger.tap(pick(controls, random));
      controls = await look(isWanted);
    }
    if (controls.length === 0) return;
    const fewest = Math.min(...controls.map(timesTried));
    const control = pick(
      controls.filter((one) => timesTried(one) === fewest),
      random,
    );
    tried.set(sortOf(control), fewest + 1);
    const pace = { apartMs: 120 + random.below(131), isSlow: random.below(3) === 0 };
    const [first, second] = await finger.tapTwice(control, pace);
    const writes = [...first.writes, ...second.writes];
    const isUnchosen = second.writes.length > 0 && second.control !== first.control;
    if (writes.length > 1 || isUnchosen) faults.push(`${control.name}: ${writes.join(', ')}`);
  }

  return { step, random, faults, tried: () => [...tried.keys()] };
}

for (const [kind, { turns, reaches, ...setUp }] of Object.entries(WALKS)) {
  test(`no double tap in ${kind} makes a move that was not chosen`, async ({ player }) => {
    const { page, api } = await player('Greylag', PHONE);
    const walker = await aWalker(page);
    let game;
    for (let turn = 1; turn <= turns; turn++) {
      game &&= await api.getGame(game.id);
      if (!game || isOver(game)) {
        game = await api.createGame({ kind, ...setUp });
        await page.goto(`/games/${game.id}`);
        await expect(status(page)).toBeVisible();
      } else if (turn % 3 === 0 && game.moves?.length) {
        // Taps at random would hardly get a game past its opening.
        await api.move(game.id, pick(game.moves, walker.random));
        await returnTo(page);
      }
      await walker.step(({ isOnBoard }) => isOnBoard);
    }
    expect(walker.faults).toEqual([]);
    expect(walker.tried()).toEqual(expect.arrayContaining(reaches));
  });
}

test('nor does one on the bar, its menu or its dialogs', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const walker = await aWalker(page);
  const id = await startedGame(api, await script('Barnacle'), { options: { first: 1 } });
  await page.goto(`/games/${id}`);
  await expect(status(page)).toBeVisible();
  // Stopping at Resign keeps the game, and so its controls, there to be tried.
  const isWanted = ({ isOnBoard, name }) => !isOnBoard && name !== 'Resign';
  for (let turn = 0; turn < 40; turn++) await walker.step(isWanted);
  expect(walker.faults).toEqual([]);
  expect(walker.tried()).toEqual(expect.arrayContaining(['Block Barnacle', 'Honk', 'Let others']));
});

test('a double tap gives more time once', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const finger = await timedFinger(page);
  const id = await startedGame(api, await script('Barnacle'), { options: { first: 1 } });
  await page.goto(`/games/${id}`);
  await finger.tap(await centreOf(button(page, 'Game menu')));
  await finger.wait(1000);
  const taps = await finger.tapTwice(await centreOf(button(page, 'Give more time')));
  expect(taps.map(({ writes }) => writes.length)).toEqual([1, 0]);
});

test('a tap on "Fire" does not resume a plan, and meant taps do not wait', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const finger = await timedFinger(page);
  const id = await startedGame(api, await script('Barnacle'));
  await api.plan(id, { cells: ['A1', 'J10'] });
  await page.goto(`/games/${id}`);
  const at = (cell) => centreOf(cellOf(page, 'Barnacle’s', cell));
  const shots = async () => (await api.getGame(id)).view.yards[1].lastShots;

  await finger.tap(await at('B1'));
  const fire = await centreOf(button(page, 'Fire at B1'));
  const [, second] = await finger.tapTwice(fire);
  expect(second.control).toContain('Resume plan');
  expect(await shots()).toEqual(['A1', 'B1']);

  // The page's clock stands still, so no time at all passes between these.
  for (const cell of ['C1', 'C1', 'D1', 'D1']) await finger.tap(await at(cell));
  expect(await shots()).toEqual(['A1', 'B1', 'C1', 'D1']);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(headline(page)).toHaveText('Waiting for Barnacle');
});

test('a dialog is not closed, nor the board beneath it played, by a second tap', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const finger = await timedFinger(page);
  await page.goto(`/games/${await startedGame(api, await script('Barnacle'))}`);

  await finger.tapTwice(await centreOf(button(page, 'Resign')));
  await expect(page.getByRole('dialog')).toBeVisible();
  const [, second] = await finger.tapTwice(await centreOf(button(page, 'Keep playing')));
  expect(second.control).toContain('cell');
  await expect(button(page, /^Fire at/)).toHaveCount(0);
});

test('a second tap is stopped even if a busy phone hands it over late', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  await page.goto(`/games/${await startedGame(api, await script('Barnacle'))}`);
  // Its dialog is small, so a second tap here falls on the backdrop, which closes it.
  const point = await centreOf(button(page, 'Resign'));
  const touch = await page.context().newCDPSession(page);
  async function tapAt(timestamp) {
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  const began = Date.now() / 1000;
  await tapAt(began);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator('[popover]')).toHaveCount(0);
  await tapAt(began + 0.2);
  await expect(page.getByRole('dialog')).toBeVisible();
  await tapAt(began + 1);
  await expect(page.getByRole('dialog')).toBeHidden();
});
