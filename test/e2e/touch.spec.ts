import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { slideFinger } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, cellsIn, gridOf, LAYOUT, lawnCellsOf } from './support/lawns.ts';
import { button, headline, returnTo, status } from './support/page.ts';

test('a whole game by touch alone, at 360 × 640', async ({ player, script }) => {
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const { id, inviteUrl } = await api.createGame({ options: { first: 0 } });
  await rival.join(inviteUrl);
  await rival.place(id, { lawns: LAYOUT });
  const own = (cell) => cellOf(page, 'Your', cell);
  const theirs = (cell) => cellOf(page, 'Barnacle’s', cell);
  const tap = async (...cells) => {
    for (const cell of cells) await own(cell).tap();
  };
  const expectLawn = (lawn) => expect.poll(() => lawnCellsOf(page)).toEqual(cellsIn([lawn]));
  await page.goto(`/games/${id}`);

  await test.step('a lawn is laid, turned and moved in a corner', async () => {
    await button(page, 'Clear').tap();
    await tap('J10');
    await expectLawn('G10-J10');
    await tap('J10', 'J10');
    await expectLawn('J7-J10');
    await tap('A1');
    await expectLawn('A1-A4');
  });

  await test.step('dragging shows forbidden cells, and faults as they happen', async () => {
    const lift = await slideFinger(page, button(page, /^Lawn of 3/), own('B5'));
    await expect(own('B1')).toHaveAttribute('aria-label', 'B1, too close to a lawn');
    await expect(page.getByRole('alert')).toHaveText('A1-A4 and B5-D5 touch, at A4 and B5.');
    await lift();
    await expectAccessible(page);
    await (
      await slideFinger(page, own('C5'), own('D1'))
    )();
    await expect.poll(() => lawnCellsOf(page)).toEqual(['A1', 'C1', 'D1', 'E1', 'A2', 'A3', 'A4']);
  });

  await test.step('an unfinished layout survives a reload', async () => {
    await page.reload();
    await tap('G1', 'C3', 'F3', 'I3', 'A6', 'C6', 'E6', 'G6');
    await expect(button(page, 'Ready')).toBeEnabled();
    await expectNoScrolling(page);
    const yard = await gridOf(page, 'Your');
    await button(page, 'Ready').tap();
    await expect(headline(page)).toHaveText('Your turn');
    expect((await api.getGame(id)).view.yards[0].grid).toEqual(yard);
  });

  await test.step('one tap aims and a second fires', async () => {
    await theirs('A9').tap();
    await theirs('J10').tap();
    await expect(status(page)).toContainText('Aiming at J10');
    expect((await api.getGame(id)).view.yards[1].lastShots).toEqual([]);
    await expectNoScrolling(page);
    await expectAccessible(page);
    await theirs('J10').tap();
    await expect(headline(page)).toHaveText('Waiting for Barnacle');
    await rival.fire(id, 'J10');
    await returnTo(page);
    await expect(headline(page)).toHaveText('Your turn');
  });

  for (const cell of cellsIn(LAYOUT)) {
    await theirs(cell).tap();
    await theirs(cell).tap();
    await expect(theirs(cell)).toHaveAttribute('aria-label', /bitten|eaten/);
  }
  await expect(headline(page)).toHaveText('You won!');
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test('Lawns fits a phone on its side', async ({ player }) => {
  const { page, api } = await player('Greylag', {
    ...PHONE,
    viewport: { width: 740, height: 360 },
  });
  const { id } = await api.createGame({
    opponents: [{ type: 'bot', level: 'medium' }],
    options: { first: 0 },
  });
  await page.goto(`/games/${id}`);
  await button(page, 'Save to a file').tap();
  await expect(status(page)).toContainText('can be saved once both yards are ready');
  await expectNoScrolling(page);
  await button(page, 'Ready').tap();
  await expect(headline(page)).toHaveText('Your turn');
  await expectNoScrolling(page);
  await expectAccessible(page);
  await button(page, 'Plan shots').tap();
  await expect(button(page, 'Fill at random')).toBeVisible();
  await expectNoScrolling(page);
  await api.resign(id);
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectNoScrolling(page);
});
