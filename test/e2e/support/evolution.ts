import { expect, type Page } from '@playwright/test';
import { seeded } from '../../../shared/engine/core/random.ts';
import { byHeuristic } from '../../../shared/games/evolution/bots/heuristic.ts';
import { cardName, traitName, traitsOn } from '../../../shared/games/evolution/sets/all-cards.ts';
import { ruleOf } from '../../../shared/games/evolution/sets/all-rules.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { button, headline } from './page.ts';

export const animal = (page: Page, id) => page.locator(`[aria-label^="Animal ${id}:"]`);

export const card = (page: Page, name) =>
  page.locator(`[aria-label="Your hand"] [aria-label^="${inEnglish(cardName(name))}"]`);

export const chip = (page: Page, trait, id) =>
  page.getByLabel(new RegExp(`^${inEnglish(traitName(trait))}( ×\\d+)? on animal ${id}\\b`));

export const bank = (page: Page) => page.locator('[aria-label^="Food bank"]');

export const prompt = (page: Page) => page.locator('.prompt');

export const expectMyTurn = (page: Page) =>
  expect(page.locator('.prompt:not(.idle)')).toBeVisible();

/** The controls that make a move, in the order that they are chosen. */
function controlsFor(page: Page, move, game?) {
  const { type, trait, partner, target, drop, ignore } = move;
  const giveUp = () =>
    button(page, `Give up ${inEnglish(traitName(drop))}${partner ? ` with ${partner}` : ''}`);
  if (type === 'animal') return [card(page, move.card), button(page, 'New animal')];
  if (type === 'take') return [bank(page), animal(page, move.animal)];
  if (type === 'attack') {
    const way = button(
      page,
      ignore ? `Attack, ignoring ${inEnglish(traitName(ignore))}` : `Attack animal ${target}`,
    );
    if (game?.view.question) return [way];
    const ways = game?.moves.filter(
      (one) => one.type === type && one.animal === move.animal && one.target === target,
    );
    return [
      chip(page, 'carnivorous', move.animal),
      animal(page, target),
      ...(ways?.[1] ? [way] : []),
    ];
  }
  if (type === 'decline') return [button(page, /^Do not (attack|defend)/)];
  if (type === 'claim') return [button(page, /^Loose card/), animal(page, move.animal)];
  if (type === 'finish') return [button(page, 'Finish turn')];
  if (type === 'pass') return [button(page, 'Pass')];
  if (type === 'roll') return move.dice.map((face) => button(page, `Roll ${face}`));
  if (type === 'burn') {
    return [chip(page, 'fat-tissue', move.animal), button(page, `Burn ${move.amount} fat`)];
  }
  if (type === 'use') {
    const last = target ? animal(page, target) : button(page, `Use ${inEnglish(traitName(trait))}`);
    return [chip(page, trait, move.animal), drop ? giveUp() : last];
  }
  if (type === 'defend') {
    if (drop) return [giveUp()];
    return [
      button(page, target ? `Turn it on animal ${target}` : inEnglish(ruleOf(trait).defence.offer)),
    ];
  }
  return [
    card(page, move.card),
    animal(page, move.animal),
    ...(traitsOn(move.card).length > 1 ? [button(page, inEnglish(traitName(trait)))] : []),
    ...(partner ? [animal(page, partner)] : []),
  ];
}

/** Checks that what `act` does on the page is sent as this very move, and accepted. */
export async function expectMove(page: Page, move, act) {
  await expectMyTurn(page);
  const [answer] = await Promise.all([page.waitForResponse(/\/moves/), act()]);
  expect(answer.request().postDataJSON()).toEqual(move);
  expect(answer.status()).toBe(200);
}

export async function tapOut(page: Page, move, game?) {
  for (const control of controlsFor(page, move, game)) await control.click();
  const anyway = button(page, 'Pass anyway');
  if (move.type === 'pass' && (await anyway.isVisible())) await anyway.click();
}

export const playByTaps = (page: Page, move, game?) =>
  expectMove(page, move, () => tapOut(page, move, game));

/** The game once it waits for this player, or is over. Only the page makes the computers go on. */
export async function nextTurn(api, id) {
  let game;
  const isDue = async () => {
    game = await api.getGame(id);
    return game.status === 'finished' || game.waitingFor.includes(game.you);
  };
  if (!(await isDue())) await expect.poll(isDue).toBe(true);
  return game;
}

/** Chooses as the medium computer would, and plays through the page. */
export async function playToTheEnd(page: Page, api, id, beforeEachMove?) {
  const random = seeded(1);
  for (;;) {
    const game = await nextTurn(api, id);
    if (game.status === 'finished') return game;
    await beforeEachMove?.(game);
    await playByTaps(page, byHeuristic(game.view, game.you, random), game);
  }
}

export async function expectFinalScore(page: Page, { view, winners }) {
  const rows = page.getByRole('table', { name: 'Final score' }).locator('tbody tr');
  const totals = view.players.map(({ score }) => String(score.total));
  await expect(rows).toHaveCount(totals.length);
  expect((await rows.locator('b').allTextContents()).sort()).toEqual(totals.toSorted());
  await expect(rows.first().locator('b')).toHaveText(totals[winners[0]]);
  await expect(rows.getByRole('img', { name: 'Winner' })).toHaveCount(winners.length);
  await expect(headline(page)).toContainText(/won|share the win/);
}

export const cardWith = ({ view, you }, trait) =>
  view.players[you].hand.find((held) => traitsOn(held).includes(trait));

export const placing = (game, trait, id) => {
  return { type: 'trait', card: cardWith(game, trait), trait, animal: id };
};

/** Each seat's cards in order: the card of a new animal, or a trait and where it goes. */
const FLYING_TABLE = [
  [
    ['running'],
    ['running'],
    ['anglerfish'],
    ['carnivorous', 1],
    ['intellect', 1],
    ['metamorphosis', 3],
    ['viviparous', 3],
    ['specialization-a', 3],
    ['trematode', 4, 6],
  ],
  [
    ['mimicry'],
    ['mimicry'],
    ['mimicry'],
    ['carnivorous', 2],
    ['ambush', 2],
    ['shell', 4],
    ['ink-cloud', 4],
    ['flight', 6],
    ['specialization-b', 6],
  ],
];

/**
 * Brings a new manual sandbox of two to its feeding phase, with each trait of Time to Fly on the
 * table. The first seat has the odd animals. It returns the way to move for the awaited seat.
 */
export async function layOutTimeToFly(api, id) {
  let game = await api.getGame(id);
  async function move(made) {
    ({ game } = await api.move(id, made, { seat: game.waitingFor[0] }));
  }
  const inTurn = FLYING_TABLE[0].flatMap((_, at) => FLYING_TABLE.map((cards) => cards[at]));
  for (const [trait, animal, partner] of inTurn) {
    const card = game.view.deck.find((one) => traitsOn(one).includes(trait));
    await move({ type: 'pick', card });
    await move(animal ? { type: 'trait', card, trait, animal, partner } : { type: 'animal', card });
  }
  for (const made of [{ type: 'pass' }, { type: 'pass' }, { type: 'roll', dice: [6] }]) {
    await move(made);
  }
  return move;
}
