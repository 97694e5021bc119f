import { cardName, without } from '../../shared/games/evolution/sets/all-cards.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import {
  animal,
  bank,
  card,
  cardWith,
  chip,
  expectFinalScore,
  expectMove,
  expectMyTurn,
  nextTurn,
  placing,
  playByTaps,
  playToTheEnd,
  prompt,
} from './support/evolution.ts';
import { slideFinger } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { announcements, button, headline, returnTo } from './support/page.ts';

const EASY = { type: 'bot', level: 'easy' };

/** The cards in hand that are left when one has been kept for each of these traits. */
const spareCards = (game, traits) =>
  traits.reduce(
    (hand, trait) => without(hand, cardWith(game, trait)),
    game.view.players[game.you].hand,
  );

const newestAnimal = ({ view, you }) => view.animals.findLast(({ seat }) => seat === you).id;

const dragByFinger = async (page, from, to) => (await slideFinger(page, from, to))();

test('the sandbox, by finger, taps and keyboard', async ({ player }) => {
  const { page } = await player('Greylag', PHONE);
  const [HUNTER, LINK] = ['poisonous/carnivorous', 'cooperation/fat-tissue'];
  const finish = { type: 'finish' };
  const ground = button(page, 'New animal');
  const byFinger = (move, from, to) => expectMove(page, move, () => dragByFinger(page, from, to));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const ensureHeld = async (...cards) => {
    await expectMyTurn(page);
    const held = await Promise.all(cards.map((name) => card(page, name).count()));
    await button(page, 'Pick cards').tap();
    for (const name of cards.filter((_, at) => !held[at])) {
      const take = button(page, new RegExp(`^Take ${inEnglish(cardName(name))},`));
      await expectMove(page, { type: 'pick', card: name }, () => take.tap());
    }
    await button(page, 'Close').tap();
  };
  await page.goto('/new/evolution');
  await page.getByLabel('Sandbox').check();
  await page.getByLabel('Who plays first').selectOption('You');
  await button(page, 'Start the game').tap();

  await test.step('cards are chosen, and dragged to the ground', async () => {
    await ensureHeld('running', 'mimicry', 'piracy', HUNTER, LINK);
    await button(page, 'Pick cards').tap();
    await expectAccessible(page);
    const putBack = button(page, /^Put back Piracy/);
    await expectMove(page, { type: 'return', card: 'piracy' }, () => putBack.tap());
    await button(page, 'Close').tap();
    await byFinger({ type: 'animal', card: 'running' }, card(page, 'running'), ground);
    await ensureHeld('scavenger', 'swimming');
    await button(page, 'Hint').tap();
    await expect(prompt(page)).toContainText(/Hint, \d+% to win: Play /);
    await button(page, 'Log').tap();
    await expect(page.getByRole('dialog')).toContainText('White goose played Running as animal 1.');
    await button(page, 'Close').tap();
    await playByTaps(page, { type: 'animal', card: 'scavenger' });
  });

  await test.step('the keyboard is led from a card to where it can go', async () => {
    await expectMyTurn(page);
    await card(page, 'mimicry').press('Enter');
    await expect(page.getByRole('note')).toContainText('it turns an attack on another');
    await expect(animal(page, 1)).toBeFocused();
    await press('ArrowRight');
    await expect(ground).toBeFocused();
    await expectMove(page, { type: 'animal', card: 'mimicry' }, () => press('Enter'));
  });

  await test.step('a card that is dropped where it cannot go says why', async () => {
    await expectMyTurn(page);
    await dragByFinger(page, card(page, 'swimming'), animal(page, 1));
    await expect(prompt(page)).toContainText('Animal 1 cannot get Swimming: it is not yours.');
    await expect(animal(page, 2)).toHaveAccessibleName(/Can be chosen/);
    await expectAccessible(page);
    const move = { type: 'trait', card: 'swimming', trait: 'swimming', animal: 2 };
    await byFinger(move, card(page, 'swimming'), animal(page, 2));
  });

  await test.step('a half is chosen, and a link’s second animal', async () => {
    await expectMyTurn(page);
    await dragByFinger(page, card(page, HUNTER), animal(page, 1));
    const move = { type: 'trait', card: HUNTER, trait: 'carnivorous', animal: 1 };
    await expectMove(page, move, () => button(page, 'Carnivorous').click());
    await playByTaps(page, { type: 'pass' });

    await expectMyTurn(page);
    await card(page, LINK).press('Enter');
    await press('ArrowRight', 'ArrowRight', 'Enter');
    await expect(button(page, 'Cooperation')).toBeFocused();
    await press('Enter');
    await expect(prompt(page)).toContainText('link with animal 3');
    const link = { type: 'trait', card: LINK, trait: 'cooperation', animal: 1, partner: 3 };
    await expectMove(page, link, () => press('Enter'));
    await expect(button(page, 'Cooperation with 3 on animal 1')).toBeVisible();
    await playByTaps(page, { type: 'pass' });
  });

  await test.step('the dice are chosen, and food and a carnivore are dragged', async () => {
    await playByTaps(page, { type: 'roll', dice: [4] });
    await expect(bank(page)).toHaveAccessibleName('Food bank: 6');
    await expectMyTurn(page);
    await chip(page, 'carnivorous', 1).tap();
    await animal(page, 2).tap();
    await expect(prompt(page)).toContainText('it swims and your carnivore does not');
    await press('Escape');
    await byFinger({ type: 'take', animal: 1 }, bank(page), animal(page, 1));
    await expect(animal(page, 3)).toHaveAccessibleName(/food 1 of 1, fed/);
    for (const move of [finish, { type: 'take', animal: 2 }, finish]) await playByTaps(page, move);
    await byFinger({ type: 'attack', animal: 1, target: 3 }, animal(page, 1), animal(page, 3));
    await expect(animal(page, 3)).toHaveCount(0);
  });

  await button(page, 'Discards').click();
  await expect(page.getByRole('dialog')).toContainText('White goose’s pile: 2 cards');
  await expectAccessible(page);
});

test('the rules explain every trait, forced moves and who wins, and credit the designer', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await page.goto('/rules/evolution');
  await expect(page.getByRole('list', { name: 'Traits' }).getByRole('listitem')).toHaveCount(19);
  const addOn = page.getByRole('list', { name: 'Time to Fly' });
  await expect(addOn.getByRole('listitem')).toHaveCount(11);
  for (const words of [
    'it is made for you',
    'both Carnivorous and a Scavenger',
    'highest score wins',
  ]) {
    await expect(page.getByText(words)).toBeVisible();
  }
  await expect(page.getByText(/Dmitry Knorre.*not an official edition/)).toBeVisible();
  await expectAccessible(page);
});

test('a hint with a chance to win, a save that is carried on, and a replay', async ({ player }) => {
  const { page, api } = await player('Greylag', PHONE);
  const options = { first: 0 };
  const game = await api.createGame({ kind: 'evolution', options, opponents: [EASY] });
  await page.goto(`/games/${game.id}`);
  await button(page, 'Hint').tap();
  await expect(prompt(page)).toContainText(/Hint, \d+% to win: (Play|Pass) /);
  await playByTaps(page, game.moves[0]);
  const { view } = await nextTurn(api, game.id);

  await expectMyTurn(page);
  await button(page, 'Save to a file').tap();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as practice').tap(),
  ]);
  const open = async () => {
    await page.goto('/open');
    await page.locator('input[type=file]').setInputFiles(await download.path());
  };
  await open();
  await button(page, 'Replay it').tap();
  await expect(animal(page, 1)).toBeVisible();
  await expect(button(page, /^(Pass|New animal)$/)).toHaveCount(0);

  await open();
  await button(page, 'Play on').tap();
  await expect(headline(page)).toHaveText('Your turn to play');
  const id = page.url().split('/').at(-1);
  expect(id).not.toBe(game.id);
  expect((await api.getGame(id)).view).toEqual(view);
  await playByTaps(page, { type: 'animal', card: view.players[0].hand[0] });
});

test('computers that ran out of time go on by themselves', async ({ player, server }) => {
  const { page, api } = await player('Greylag');
  const { services } = server;
  const { random } = services;
  // A slow shuffle uses up the second that a request gives to its computers.
  let stallMs = 1100;
  services.random = {
    below(limit) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stallMs);
      stallMs = 0;
      return random.below(limit);
    },
  };
  const { id, waitingFor } = await api
    .createGame({ kind: 'evolution', options: { first: 1 }, opponents: [EASY, EASY, EASY] })
    .finally(() => (services.random = random));
  expect(waitingFor).toEqual([1]);

  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Your turn to play');
});

test('four players on a phone, to the end, with a defence out of turn', async ({
  player,
  script,
  visitor,
  seedDice,
}) => {
  test.slow();
  const { page, api } = await player('Greylag', PHONE);
  const rival = await script('Barnacle');
  const traits = ['tail-loss', 'fat-tissue'];
  // It deals those traits, and a carnivore to the rival, and makes for a short and varied game.
  seedDice(836);
  const opponents = [{ type: 'invite' }, EASY, EASY];
  const request = { kind: 'evolution', options: { first: 1 }, opponents };
  const { id, inviteUrl } = await api.createGame(request);
  const theirs = await rival.join(inviteUrl);
  const game = await api.getGame(id);
  const rivalPlays = async (move) => {
    await nextTurn(rival, id);
    await rival.move(id, move);
    await returnTo(page);
  };
  await page.goto(`/games/${id}`);

  await rivalPlays({ type: 'animal', card: spareCards(theirs, ['carnivorous'])[0] });
  await playByTaps(page, { type: 'animal', card: spareCards(game, traits)[0] });
  const prey = newestAnimal(await api.getGame(id));
  await rivalPlays(placing(theirs, 'carnivorous', 1));
  await playByTaps(page, placing(game, 'tail-loss', prey));
  await rivalPlays({ type: 'pass' });
  await playByTaps(page, placing(game, 'fat-tissue', prey));
  await playByTaps(page, { type: 'pass' });
  await rivalPlays({ type: 'attack', animal: 1, target: prey });

  await expect(headline(page)).toHaveText(`Defend animal ${prey}!`);
  await expect(prompt(page)).toContainText(`Animal 1 attacks animal ${prey}.`);
  await expectAccessible(page);
  await expectNoScrolling(page);
  await playByTaps(page, { type: 'defend', trait: 'tail-loss', drop: 'tail-loss' });
  await expect(chip(page, 'tail-loss', prey)).toHaveCount(0);

  await test.step('a spectator can read the table, and no more', async () => {
    const watcher = await visitor(PHONE);
    await watcher.goto(
      (await api.request('PUT /games/{id}/watch-link', { params: { id } })).watchUrl,
    );
    await animal(watcher, 1).click();
    await expect(watcher.getByRole('dialog')).toContainText('Once a round it may attack');
    await expect(watcher.getByRole('list', { name: 'Your hand' })).toHaveCount(0);
    await expect(watcher.getByLabel('Defend for me')).toHaveCount(0);
    await watcher.close();
  });

  await rival.resign(id);
  await returnTo(page);
  await expect(announcements(page)).toContainText('Barnacle resigned.');
  await nextTurn(api, id);
  await expectMyTurn(page);
  await page.getByLabel('Defend for me').click();
  await expect(page.getByLabel('Defend for me')).toBeChecked();
  expect((await api.getGame(id)).view.defendForMe).toBe(true);

  await expectFinalScore(page, await playToTheEnd(page, api, id));
  await expectAccessible(page);
  await expectNoScrolling(page);
});

test('two players, to the end, with a defence among the moves', async ({ player, seedDice }) => {
  test.slow();
  const { page, api } = await player('Greylag');
  const traits = ['tail-loss', 'fat-tissue', 'carnivorous'];
  // A computer cannot be made to attack, so the player is dealt the means to attack themselves.
  seedDice(557);
  const game = await api.createGame({
    kind: 'evolution',
    options: { first: 0 },
    opponents: [EASY],
  });
  const { id } = game;
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Your turn to play');

  const [first, second] = spareCards(game, traits);

  await test.step('a mouse drags a card, which stays held if it is brought back', async () => {
    const [dragged, ground] = [card(page, first), button(page, 'New animal')];
    await dragged.hover();
    await page.mouse.down();
    await ground.hover();
    await dragged.hover();
    await page.mouse.up();
    await expect(dragged).toHaveAttribute('aria-pressed', 'true');
    await expectMove(page, { type: 'animal', card: first }, () => dragged.dragTo(ground));
  });
  const prey = newestAnimal(await nextTurn(api, id));
  await playByTaps(page, { type: 'animal', card: second });
  const hunter = newestAnimal(await nextTurn(api, id));
  for (const trait of traits) {
    await playByTaps(page, placing(game, trait, trait === 'carnivorous' ? hunter : prey));
  }
  await playByTaps(page, { type: 'pass' });
  await playByTaps(page, { type: 'attack', animal: hunter, target: prey });
  await expect(headline(page)).toHaveText(`Defend animal ${prey}!`);
  await expectAccessible(page);
  await playByTaps(page, { type: 'defend', trait: 'tail-loss', drop: 'fat-tissue' });
  await expect(announcements(page)).toContainText(`Animal ${prey} got away.`);

  await expectFinalScore(page, await playToTheEnd(page, api, id));
  await expectNoScrolling(page);
});
