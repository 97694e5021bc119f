import { expect, type Page } from '@playwright/test';
import { seeded } from '../../../shared/engine/core/random.ts';
import { byHeuristic } from '../../../shared/games/evolution/bots/heuristic.ts';
import { cardName, traitName, traitsOn } from '../../../shared/games/evolution/sets/all-cards.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { button } from './page.ts';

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
function controlsFor(page: Page, move) {
  const { type, trait, partner, target, drop } = move;
  if (type === 'animal') return [card(page, move.card), button(page, 'New animal')];
  if (type === 'take') return [bank(page), animal(page, move.animal)];
  if (type === 'attack') return [chip(page, 'carnivorous', move.animal), animal(page, target)];
  if (type === 'finish') return [button(page, 'Finish turn')];
  if (type === 'pass') return [button(page, 'Pass')];
  if (type === 'roll') return move.dice.map((face) => button(page, `Roll ${face}`));
  if (type === 'burn') {
    return [chip(page, 'fat-tissue', move.animal), button(page, `Burn ${move.amount} fat`)];
  }
  if (type === 'use') {
    const last = target ? animal(page, target) : button(page, `Use ${inEnglish(traitName(trait))}`);
    return [chip(page, trait, move.animal), last];
  }
  if (type === 'defend') {
    if (drop)
      return [
        button(page, `Give up ${inEnglish(traitName(drop))}${partner ? ` with ${partner}` : ''}`),
      ];
    return [button(page, target ? `Turn it on animal ${target}` : /^Run:/)];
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

export const playByTaps = (page: Page, move) =>
  expectMove(page, move, async () => {
    for (const control of controlsFor(page, move)) await control.click();
    const anyway = button(page, 'Pass anyway');
    if (move.type === 'pass' && (await anyway.isVisible())) await anyway.click();
  });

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
export async function playToTheEnd(page: Page, api, id) {
  const random = seeded(1);
  for (;;) {
    const game = await nextTurn(api, id);
    if (game.status === 'finished') return game;
    await playByTaps(page, byHeuristic(game.view, game.you, random));
  }
}

export const cardWith = ({ view, you }, trait) =>
  view.players[you].hand.find((held) => traitsOn(held).includes(trait));

export const placing = (game, trait, id) => {
  return { type: 'trait', card: cardWith(game, trait), trait, animal: id };
};
