import type { Page } from '@playwright/test';
import { DESKTOP, PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, returnTo, status } from './support/page.ts';

const ONE_LEVEL = { shapes: 6, colours: 8, sizes: 3, levels: 1, hints: 1 };

const figures = (page: Page) => page.getByRole('gridcell', { name: /: (small|medium|large) / });
const slot = (page: Page, name: string) => page.getByRole('gridcell', { name: `${name}:` });
const players = (page: Page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

const byTouch = (page: Page, name: string) => slot(page, name).tap();
const byMouse = (page: Page, name: string) => slot(page, name).click();

async function byKeys(page: Page, name: string) {
  const across = Array('ABCDE'.indexOf(name[0])).fill('ArrowRight');
  const down = Array(Number(name[1]) - 1).fill('ArrowDown');
  for (const key of ['Control+Home', ...across, ...down, 'Enter']) await page.keyboard.press(key);
}

/** A player who remembers the level's figures, in the order in which they came. */
function aMemory(page: Page, choose: typeof byTouch) {
  const seen: string[] = [];
  async function newest() {
    let names: string[];
    const look = async () =>
      (names = await figures(page).evaluateAll((cells) =>
        cells.map((cell) => cell.ariaLabel.slice(0, 2)),
      ));
    // By default it would look ever less often, and so long after the blank has ended.
    await expect.poll(look, { intervals: [100] }).toHaveLength(seen.length + 1);
    return names.find((name) => !seen.includes(name));
  }
  return {
    seen,
    newest,
    async pickRightly(times: number) {
      for (let made = 0; made < times; made++) {
        seen.push(await newest());
        await choose(page, seen.at(-1));
      }
    },
    async pickWrongly() {
      const name = await newest();
      await choose(page, seen[0]);
      await expect(slot(page, name)).toHaveAccessibleName(/the newest$/);
      await expect(slot(page, seen[0])).toHaveAccessibleName(/the wrong pick$/);
    },
  };
}

test('alone on a phone: a named difficulty, a hint, a new level, a slip and a best', async ({
  player,
}) => {
  const { page } = await player('Ann', PHONE);
  await page.goto('/new/shapes');
  await expect(page.getByLabel('Time for a whole run')).toBeVisible();
  await page.getByRole('radio', { name: 'Custom' }).tap();
  await page.getByRole('combobox', { name: 'levels' }).selectOption('2');
  const name = page.getByLabel('Name it');
  await name.fill('👩‍🌾'.repeat(31));
  await expect(name).toHaveJSProperty(
    'validationMessage',
    'A name has at most 30 characters, and this one has 31.',
  );
  await name.clear();
  await name.pressSequentially('<b>Tea</b> break');
  await expectAccessible(page);
  await button(page, 'Start the game').tap();

  const ann = aMemory(page, byTouch);
  await ann.pickRightly(5);
  await ann.newest();
  await page.getByRole('gridcell', { name: 'empty' }).first().tap();
  await button(page, /^Hint 3/).tap();
  await expect(page.getByRole('gridcell', { name: 'ruled out' })).toHaveCount(3);
  await expectAccessible(page);
  await expectNoScrolling(page);
  const { width, height } = await figures(page).first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
  await ann.pickRightly(1);

  await expect(page.getByText('Level 2 of 2')).toBeVisible();
  const again = aMemory(page, byTouch);
  await again.pickRightly(2);
  await again.pickWrongly();
  await expect(status(page)).toContainText('A wrong pick on level 2, after 7 points.');
  await expect(page.getByText('A personal best!')).toBeVisible();
  await expectAccessible(page);
  await expectNoScrolling(page);

  await page.goto('/new/shapes');
  await page.getByRole('radio', { name: '<b>Tea</b> break Best: 7 of 14' }).tap();
  await button(page, 'Start the game').tap();
  await expect(page.getByText('Level 1 of 2')).toBeVisible();
  await expect(page.getByText('Your best: 7')).toBeVisible();
  await button(page, 'Rules').tap();
  await expect(page.getByRole('dialog')).toContainText('Pick the newest figure');
  await expectAccessible(page);
});

test('alone by keyboard: the field is blank before each figure, and the focus stays put', async ({
  player,
}) => {
  const { page, api } = await player('Ann', { ...DESKTOP, reducedMotion: 'no-preference' });
  const options = { difficulty: ONE_LEVEL };
  const { id } = await api.createGame({ kind: 'shapes', options, opponents: [] });
  await page.goto(`/games/${id}`);
  const ann = aMemory(page, byKeys);
  await ann.newest();
  const counts = await page.getByRole('grid').evaluateHandle((grid) => {
    const counts = [1];
    new MutationObserver(() => {
      const count = grid.querySelectorAll('svg').length;
      if (count !== counts.at(-1)) counts.push(count);
    }).observe(grid, { childList: true, subtree: true });
    return counts;
  });

  await page.getByRole('gridcell').first().focus();
  await ann.pickRightly(4);
  await ann.newest();
  await expect(slot(page, ann.seen.at(-1))).toBeFocused();
  expect(
    await page.getByRole('grid').evaluate((grid) => grid.getAnimations({ subtree: true })),
  ).toEqual([]);
  await page.keyboard.press('h');
  await expect(page.getByRole('gridcell', { name: 'ruled out' })).toHaveCount(2);
  await ann.pickRightly(2);

  await expect(headline(page)).toHaveText('You won!');
  await expect(status(page)).toContainText('Every level cleared, for 5 points.');
  expect(await counts.jsonValue()).toEqual([1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 6]);
});

test('a challenge: the same figures, with scores hidden until your own run ends', async ({
  player,
}) => {
  const [first, second] = [await player('Ann', DESKTOP), await player('Bob', PHONE)];
  const opponents = [{ type: 'player' as const, id: (await second.api.me()).id }];
  const { id } = await first.api.createGame({ kind: 'shapes', opponents });
  await first.page.goto(`/games/${id}`);
  await expect(first.page.getByText('when every seat is taken')).toBeVisible();
  await second.page.goto(`/games/${id}`);
  await expect(second.page.getByText('3 days for a whole run.')).toBeVisible();
  await second.api.join(id);
  await returnTo(first.page);

  const [ann, bob] = [aMemory(first.page, byMouse), aMemory(second.page, byTouch)];
  await ann.pickRightly(2);
  await ann.pickWrongly();
  await expect(headline(first.page)).toHaveText('Waiting for Bob');
  await expect(players(first.page)).toHaveText([/You\s+2 points/, /Bob\s+playing/]);

  await second.page.goto(`/games/${id}`);
  await bob.pickRightly(3);
  await bob.newest();
  expect(bob.seen.slice(0, 2)).toEqual(ann.seen);
  await expect(players(second.page)).toHaveText([/Ann\s+finished/, /You\s+3 points/]);
  await expectNoScrolling(second.page);
  await bob.pickWrongly();
  await returnTo(first.page);

  await expect(headline(second.page)).toHaveText('You won!');
  await expect(players(second.page).first()).toHaveText(/Ann\s+2 points/);
  await expect(status(first.page)).toContainText('Bob scored 3 points.');
  for (const { page } of [first, second]) await expectNoScrolling(page);
  await expectAccessible(first.page);

  await first.page.goto(`/games/${id}/review`);
  await expect(button(first.page, /Bob picked the right one, and has 3 points/)).toBeAttached();
  await expect(button(first.page, /in secret|Play on/)).toHaveCount(0);
});
