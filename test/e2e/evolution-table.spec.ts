import { ALL_CARDS, traitsOn } from '../../shared/games/evolution/sets/all-cards.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { animal, bank, card, chip, expectMove, expectMyTurn, prompt } from './support/evolution.ts';
import { slideFinger } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/page.ts';

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };

/** A manual sandbox of two, and the way to make a move for whichever seat it waits for. */
async function aSandbox(api) {
  const options = { sandbox: true, manual: true, first: 0 };
  let game = await api.createGame({ kind: 'evolution', options, opponents: [{ type: 'me' }] });
  async function move(made) {
    ({ game } = await api.move(game.id, made, { seat: game.waitingFor[0] }));
    return game.view;
  }
  return { path: `/games/${game.id}`, view: game.view, move };
}

/** Feeding begins, with 3 food. The first seat has these animals, each a list of traits. */
async function aHerd(api, animals) {
  const sandbox = await aSandbox(api);
  let { view } = sandbox;
  async function playCard(trait, move) {
    const card = view.deck.find((one) => traitsOn(one).includes(trait));
    await sandbox.move({ type: 'pick', card });
    view = await sandbox.move({ ...move, card });
    if (view.turn === 1) await sandbox.move({ type: 'pass' });
  }
  for (const [index, traits] of animals.entries()) {
    await playCard('fat-tissue', { type: 'animal' });
    for (const trait of traits) await playCard(trait, { type: 'trait', trait, animal: index + 1 });
  }
  await sandbox.move({ type: 'pass' });
  await sandbox.move({ type: 'roll', dice: [1] });
  return sandbox;
}

async function middleOf(place) {
  const { x, y, width, height } = await place.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the table on the narrowest phone', async ({ player }) => {
  const { page, api } = await player('Greylag', NARROW);
  const opponents = ['medium', 'medium', 'hard'].map((level) => ({ type: 'bot', level }));
  const game = await api.createGame({ kind: 'evolution', options: { first: 0 }, opponents });
  const held = card(page, game.view.players[0].hand.toSorted()[0]);
  await page.goto(`/games/${game.id}`);
  await expectMyTurn(page);

  await test.step('each computer’s level shows', async () => {
    const habitats = page.getByRole('region', { name: 'Bati' });
    await expect(habitats).toContainText(['medium', 'medium', 'hard']);
    await expectAccessible(page);
  });

  await test.step('a tap on the explainer does not reach what it covers', async () => {
    await held.tap();
    const covered = await middleOf(page.getByLabel('Defend for me'));
    await page.touchscreen.tap(...covered);
    await button(page, 'Let go').tap();
  });

  await test.step('a dragged card is drawn where it will land', async () => {
    const ground = button(page, 'New animal');
    const lift = await slideFinger(page, held, ground);
    await expect(ground).toHaveClass(/over/);
    const [drawn, aimed] = [await middleOf(page.locator('.carried')), await middleOf(ground)];
    expect(drawn).toEqual(aimed.map((at) => expect.closeTo(at, -0.5)));
    await lift();
    await expect(animal(page, 1)).toBeVisible();
    await expectMyTurn(page);
  });

  expect((await api.getGame(game.id)).view.defendForMe).toBe(false);
});

test('the count of copies covers no trait’s name', async ({ player }) => {
  const { page, api } = await player('Greylag', NARROW);
  const sandbox = await aSandbox(api);
  let { view } = sandbox;
  const copies = (cards, card) => cards.filter((one) => one === card).length;
  for (const card of ALL_CARDS) {
    while (copies(view.players[0].hand, card) < 2 && view.deck.includes(card)) {
      view = await sandbox.move({ type: 'pick', card });
    }
  }
  const coveredNames = () =>
    page.locator('.face:has(b)').evaluateAll((faces) =>
      faces.flatMap((face) => {
        const count = face.querySelector('b').getBoundingClientRect();
        return [...face.querySelectorAll('.half')].flatMap(({ lastChild }) => {
          const range = new Range();
          range.selectNode(lastChild);
          const { top, right, bottom } = range.getBoundingClientRect();
          const isCovered = right > count.left && bottom > count.top && top < count.bottom;
          return isCovered ? [lastChild.textContent] : [];
        });
      }),
    );
  await page.goto(sandbox.path);
  await expect(card(page, 'sharp-vision/fat-tissue')).toContainText('×2');
  await expectAccessible(page);
  await button(page, 'Pick cards').tap();
  await expect(page.getByRole('dialog')).toContainText('×2');
  expect(await coveredNames()).toEqual([]);
  await page.setViewportSize({ width: 1200, height: 780 });
  expect(await coveredNames()).toEqual([]);
});

test('twelve defences are all in sight', async ({ player }) => {
  const { page, api } = await player('Greylag', NARROW);
  const defences = ['tail-loss', 'running', 'mimicry'];
  const others = ['high-body-weight', 'sharp-vision', 'hibernation', 'fat-tissue', 'poisonous'];
  const hunter = ['carnivorous', 'high-body-weight'];
  const sandbox = await aHerd(api, [hunter, [...defences, ...others], [], [], []]);
  await sandbox.move({ type: 'attack', animal: 1, target: 2 });
  await page.goto(sandbox.path);

  await expect(prompt(page)).toContainText('Choose one of 12 defences.');
  const choices = page.getByRole('group', { name: 'Choices' }).getByRole('button');
  await expect(choices).toHaveCount(12);
  await expectAccessible(page);
  for (const viewport of [
    NARROW.viewport,
    { width: 740, height: 360 },
    { width: 1200, height: 780 },
  ]) {
    await page.setViewportSize(viewport);
    for (const choice of await choices.all()) await expect(choice).toBeInViewport({ ratio: 0.9 });
  }
});

test('Finish turn is one Tab away, however many animals there are', async ({ player }) => {
  const { page, api } = await player('Greylag');
  const sandbox = await aHerd(api, [['grazing'], [], [], [], [], []]);
  await page.goto(sandbox.path);
  await expectMyTurn(page);
  await bank(page).press('Enter');
  await expectMove(page, { type: 'take', animal: 1 }, () => page.keyboard.press('Enter'));
  await expect(chip(page, 'grazing', 1)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Finish turn')).toBeFocused();
});

test('Pass asks while a hungry carnivore could attack', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  const sandbox = await aHerd(api, [['carnivorous'], [], [], []]);
  for (const animal of [2, 3, 4]) {
    await sandbox.move({ type: 'take', animal });
    const { turn } = await sandbox.move({ type: 'finish' });
    if (turn === 1) await sandbox.move({ type: 'pass' });
  }
  await page.goto(sandbox.path);
  await button(page, 'Pass').tap();
  await expect(page.getByRole('dialog')).toContainText(
    'Animal 1 is not fed, and could still attack.',
  );
});
