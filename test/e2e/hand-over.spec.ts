import { PHONE } from '../support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { LAYOUT } from './support/lawns.ts';
import { button, headline, returnTo, status } from './support/page.ts';

/** For each kind with secrets: a first turn that differs between twins only in what is hidden. */
const TWINS = {
  lawns: (_game, twin) => [{ type: 'place', ...(twin ? { lawns: LAYOUT } : { random: true }) }],
  mechs: ({ moves }, twin) => [
    moves.filter(({ type }) => type === 'counter')[twin],
    { type: 'end' },
  ],
  evolution: ({ moves }) => [moves.find(({ type }) => type === 'animal')],
};

for (const [kind, firstTurn] of Object.entries(TWINS)) {
  test(`twin games of ${kind} have the same hand-over screen`, async ({ player, seedDice }) => {
    const { page, api } = await player('Greylag', PHONE);
    const [secrets, screens] = [[], []];
    for (const twin of [0, 1]) {
      seedDice(twin + 1);
      const game = await api.createGame({
        kind,
        opponents: [{ type: 'me' }],
        options: { first: 0 },
      });
      await page.goto(`/games/${game.id}`);
      await button(page, 'I am White goose').tap();
      await expect(status(page)).toBeVisible();
      for (const move of firstTurn(game, twin)) await api.move(game.id, move, { seat: 0 });
      await returnTo(page);
      await expect(headline(page)).toHaveText('Pass to Grey goose');
      secrets.push((await api.getGame(game.id, { seat: 0 })).view);
      screens.push([await page.title(), await page.locator('body').innerHTML()]);
    }
    expect(secrets[0]).not.toEqual(secrets[1]);
    expect(screens[0]).toEqual(screens[1]);
  });
}

test('on one device, Resign says who leaves, and is not offered between seats', async ({
  player,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const { id } = await api.createGame({ opponents: [{ type: 'me', name: 'Gosling' }] });
  await api.place(id, { lawns: LAYOUT }, { seat: 0 });
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Pass to Gosling');
  await expect(button(page, 'Resign')).toHaveCount(0);
  await button(page, 'I am Gosling').tap();
  await button(page, 'Resign').tap();
  const dialog = page.getByRole('dialog', { name: 'Resign for Gosling?' });
  await dialog.getByRole('button', { name: 'Resign' }).tap();
  await expect(status(page)).toContainText(/White goose won\s*Gosling resigned\./);
});
