import { cellNamed, pointOf } from '../../shared/games/lawns/yard/cell.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, cellsIn, LAYOUT, lawnCellsOf } from './support/lawns.ts';
import { announcements, button, headline, returnTo } from './support/page.ts';

async function tabTo(page, target, key = 'Tab') {
  await target.waitFor();
  for (let presses = 0; presses < 25; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}.`);
}

async function arrowTo(page, cell) {
  const label = await page.evaluate(() => document.activeElement.ariaLabel);
  const [from, to] = [label.split(',')[0], cell].map(cellNamed).map(pointOf);
  const keys = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  const across = keys(to.column - from.column, 'ArrowLeft', 'ArrowRight');
  for (const key of [...across, ...keys(to.row - from.row, 'ArrowUp', 'ArrowDown')]) {
    await page.keyboard.press(key);
  }
}

test('a whole game by keyboard alone', async ({ visitor, script }) => {
  const rival = await script('Barnacle');
  const { id, inviteUrl } = await rival.createGame({ options: { first: 1 } });
  await rival.place(id, { lawns: LAYOUT });
  const page = await visitor();
  const enterAt = async (cell) => {
    await arrowTo(page, cell);
    await page.keyboard.press('Enter');
  };

  await page.goto(inviteUrl);
  await tabTo(page, page.getByLabel('Your name'));
  await page.keyboard.type('Greylag\n');
  await tabTo(page, button(page, 'Clear'));
  await page.keyboard.press('Space');
  await tabTo(page, page.getByRole('grid'), 'Shift+Tab');
  for (const lawn of LAYOUT) await enterAt(lawn.split('-')[0]);

  await enterAt('A5');
  await arrowTo(page, 'A8');
  await page.keyboard.press('r');
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('Lawn put on A8-A9.');
  expect((await lawnCellsOf(page)).slice(-2)).toEqual(['A8', 'A9']);
  await tabTo(page, button(page, 'Ready'));
  await page.keyboard.press('Enter');

  await expect(cellOf(page, 'Barnacle’s', 'A1')).toBeFocused();
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('You fired at J10: Missed.');
  await rival.fire(id, 'J10');
  await returnTo(page);
  await expect(announcements(page)).toContainText(/Barnacle fired at J10: Missed\.\s*Your turn/);
  await expect(cellOf(page, 'Barnacle’s', 'J10')).toBeFocused();

  for (const cell of cellsIn(LAYOUT)) {
    await enterAt(cell);
    await expect(cellOf(page, 'Barnacle’s', cell)).toHaveAttribute('aria-label', /bitten|eaten/);
  }
  await expect(headline(page)).toHaveText('You won!');
});
