import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import {
  animal,
  chip,
  expectFinalScore,
  expectMove,
  expectMyTurn,
  layOutTimeToFly,
  playByTaps,
  playToTheEnd,
  prompt,
} from './support/evolution.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline } from './support/page.ts';

test('the add-on is chosen, and its traits are used in the sandbox', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  await page.goto('/new/evolution');
  await page.getByLabel('Time to Fly').check();
  await page.getByLabel('Sandbox').check();
  await page.getByLabel('Who plays first').selectOption('You');
  await button(page, 'Start the game').tap();
  await expectMyTurn(page);
  const id = page.url().split('/').at(-1);
  await layOutTimeToFly(api, id);
  await page.reload();
  const finish = { type: 'finish' };
  async function play(...moves) {
    for (const move of moves) await playByTaps(page, move, await api.getGame(id));
  }

  await test.step('an Anglerfish is given its order', async () => {
    await animal(page, 5).tap();
    await expect(page.getByLabel('Always')).toBeChecked();
    const order = { type: 'order', trait: 'anglerfish', animal: 5, setting: 'never' };
    await expectMove(page, order, () => page.getByLabel('Never').tap());
    await expect(page.getByLabel('Never')).toBeChecked();
    await expectAccessible(page);
    await button(page, 'Close').tap();
  });

  await test.step('Intellect ignores a Shell, which is then claimed', async () => {
    await play({ type: 'attack', animal: 1, target: 4, ignore: 'shell' }, { type: 'decline' });
    await play(finish, { type: 'claim', trait: 'shell', animal: 6 }, finish);
    await expect(chip(page, 'shell', 6)).toBeVisible();
  });

  await test.step('an ambush is let go by, and a Metamorphosis brings a birth', async () => {
    await play({ type: 'take', animal: 3 }, { type: 'decline' }, finish);
    await play({ type: 'use', trait: 'specialization-b', animal: 6 }, finish);
    await play({ type: 'use', trait: 'metamorphosis', animal: 3, drop: 'specialization-a' });
    await expect(animal(page, 7)).toHaveAccessibleName(/food 1 of 1, fed/);
  });
});

test("every dot of a great need is in sight, and so is a bare victim's number", async ({
  player,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  const options = { sets: ['base', 'time-to-fly'], sandbox: true, manual: true, first: 0 };
  const { id } = await api.createGame({ kind: 'evolution', options, opponents: [{ type: 'me' }] });
  for (const [seat, card, trait] of [
    [0, 'swimming'],
    [1, 'parasite/carnivorous', 'parasite'],
    [0, 'intellect/fat-tissue', 'intellect'],
    [1, 'swimming'],
    [0, 'viviparous/swimming', 'viviparous'],
    [1, 'swimming'],
    [0, 'flight/carnivorous', 'carnivorous'],
    [1, 'swimming'],
    [0, 'ambush/specialization-b', 'ambush'],
  ]) {
    await api.move(id, { type: 'pick', card }, { seat });
    const move = trait ? { type: 'trait', card, trait, animal: 1 } : { type: 'animal', card };
    await api.move(id, move, { seat });
  }
  for (const [seat, move] of [
    [1, { type: 'pass' }],
    [0, { type: 'pass' }],
    [0, { type: 'roll', dice: [6] }],
    [0, { type: 'take', animal: 1 }],
    [0, { type: 'finish' }],
    [1, { type: 'take', animal: 2 }],
  ]) {
    await api.move(id, move, { seat });
  }
  await page.goto(`/games/${id}`);
  await expect(animal(page, 1).locator('i')).toHaveCount(6);
  const overflow = await animal(page, 1).evaluate((figure) => {
    const edges = [...figure.querySelectorAll('i')].map((dot) => dot.getBoundingClientRect().right);
    return Math.max(...edges) - figure.getBoundingClientRect().right;
  });
  expect(overflow).toBeLessThanOrEqual(0);
  const number = await animal(page, 2).getByText('2').boundingBox();
  const label = await page.getByText('attacked', { exact: true }).boundingBox();
  expect(label.y).toBeGreaterThanOrEqual(number.y + number.height);
});

test('a friend who is invited is told of the add-on', async ({ script, visitor }) => {
  const options = { sets: ['base', 'time-to-fly'] };
  const { inviteUrl } = await (await script('Greylag')).createGame({ kind: 'evolution', options });
  const page = await visitor(PHONE);
  await page.goto(inviteUrl);
  await expect(page.getByText('Time to Fly · An add-on: 42 more cards')).toBeVisible();
});

test('four players on a phone, to the end, with an ambush and an Anglerfish', async ({
  player,
  seedDice,
}) => {
  test.slow();
  const { page, api } = await player('Greylag', PHONE);
  // It gives the player both, in a short game.
  seedDice(723);
  const { id } = await api.createGame({
    kind: 'evolution',
    options: { sets: ['base', 'time-to-fly'], first: 0 },
    opponents: Array(3).fill({ type: 'bot', level: 'medium' }),
  });
  await page.goto(`/games/${id}`);

  const end = await playToTheEnd(page, api, id, async ({ view: { question } }) => {
    if (question?.trait !== 'ambush') return;
    await expect(headline(page)).toHaveText(`Strike at animal ${question.target}!`);
    await expect(page.getByText(`Animal ${question.target} can be ambushed`).first()).toBeVisible();
    await expect(prompt(page)).toContainText(`Ambush: animal ${question.attacker} can attack`);
    await expectNoScrolling(page);
  });
  await expectFinalScore(page, end);
  await expectNoScrolling(page);
  await button(page, 'Log').tap();
  for (const trait of ['Ambush', 'Anglerfish']) {
    const attack = new RegExp(`You attacked animal \\d+ with animal \\d+ \\(${trait}\\)`);
    await expect(page.getByRole('dialog')).toContainText(attack);
  }
});
