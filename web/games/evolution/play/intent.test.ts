import { expect, test } from 'vitest';
import { legalMoves } from '../../../../shared/games/evolution/decide/legal-moves.ts';
import { featuresOf } from '../../../../shared/games/evolution/describe.ts';
import { ALL_SETS } from '../../../../shared/games/evolution/sets/all-cards.ts';
import { view } from '../../../../shared/games/evolution/view.ts';
import { inEnglish } from '../../../../shared/messages/in-english.ts';
import { randomGame } from '../../../../test/support/evolution/random-games.ts';
import {
  A,
  aFlyScene,
  aScene,
  attack,
  B,
  developing,
  outwit,
  X,
} from '../../../../test/support/evolution/scene.ts';
import { speak } from '../../../language/testing/speak.ts';
import { attempt, put } from './intent.ts';
import { offersFor } from './offers.ts';
import { doubtAboutPassing, promptFor } from './prompt.ts';
import { isAimed } from './uses.ts';

speak('en');

const turnOf = (state, seat = 0) => ({
  view: view(state, seat, null),
  moves: legalMoves(state, seat),
});

const featuresOn = ({ view }) =>
  view.animals.flatMap((animal) =>
    featuresOf(view, animal).map((feature) => ({ type: 'feature', animal: animal.id, feature })),
  );

/** Picks up everything, puts it everywhere, and takes every offer. */
function movesWithinReach(turn) {
  const places = ['ground', ...turn.view.animals.map(({ id }) => id)];
  const cards = turn.view.players[turn.view.you].hand.map((card) => ({ type: 'card', card }));
  const loose = turn.view.loose.map(({ trait }) => ({ type: 'loose', trait }));
  const queue = [null, { type: 'food' }, ...loose, ...cards, ...featuresOn(turn)];
  const tried = new Set();
  const reached = new Set();
  for (const held of queue) {
    if (tried.has(JSON.stringify(held))) continue;
    tried.add(JSON.stringify(held));
    const isPlaced = held && (held.type !== 'feature' || isAimed(turn, held));
    const outcomes = [
      ...(isPlaced ? places.map((place) => put(turn, held, place)) : []),
      ...offersFor(turn, held).map(({ outcome }) => outcome),
    ];
    for (const outcome of outcomes) {
      if (outcome.move) reached.add(outcome.move);
      else if (outcome.held) queue.push(outcome.held);
      else if (outcome.refusal.key === 'evolution.prompt.wait')
        throw new Error('No reason was given.');
    }
  }
  return reached;
}

test('every legal move can be made on the table, and all else is refused with a reason', () => {
  const types = new Set();
  for (let seed = 0; seed < 6; seed++) {
    for (const { before, seat } of randomGame(
      2 + (seed % 3),
      seed,
      false,
      seed < 3 ? ['base'] : ALL_SETS,
    )) {
      const turn = turnOf(before, seat);
      const wanted = turn.moves.filter(({ type }) => type !== 'pass' && type !== 'finish');
      const reached = movesWithinReach(turn);
      expect(wanted.filter((move) => !reached.has(move))).toEqual([]);
      for (const { type } of wanted) types.add(type);
    }
  }
  expect([...types].sort().join(' ')).toBe(
    'animal attack burn claim decline defend take trait use',
  );
});

test('a card with one playable half still asks, and the other half says why not', () => {
  const turn = turnOf(developing({ A: [] }).state);
  const { held } = put(turn, { type: 'card', card: 'parasite/carnivorous' }, A);
  const [parasite, carnivorous] = offersFor(turn, held);
  expect(inEnglish(parasite.outcome.refusal)).toContain("this goes on an opponent's animal");
  expect(carnivorous.outcome.move).toMatchObject({ trait: 'carnivorous', animal: A });
});

test('the animal that is chosen first is the symbiont', () => {
  const turn = turnOf(developing({ A: [], B: [] }).state);
  const { held } = put(turn, { type: 'card', card: 'symbiosis' }, B);
  expect(promptFor(turn, held)).toBe('Choose the animal that animal 2 will protect.');
  expect(put(turn, held, A).move).toMatchObject({ animal: B, partner: A });
});

test('a carnivore with no prey is still aimed, so that each animal can say why', () => {
  const turn = turnOf(aScene({ A: ['carnivorous'], X: ['swimming'] }).state);
  const [jaws] = featuresOn(turn);
  expect(isAimed(turn, jaws)).toBe(true);
  expect(inEnglish(put(turn, jaws, X).refusal)).toContain('it swims and your carnivore does not');
});

test('a carnivore with Intellect is asked what to ignore only if it has a choice', () => {
  const aimAt = (prey) => {
    const turn = turnOf(aFlyScene({ A: ['carnivorous', 'intellect'], X: prey }).state);
    const { move, held } = put(turn, featuresOn(turn)[0], X);
    return move ?? offersFor(turn, held).map(({ outcome }) => outcome.move);
  };
  expect(aimAt(['camouflage'])).toEqual(outwit(A, X, 'camouflage'));
  expect(aimAt(['running'])).toEqual([outwit(A, X, 'running'), attack(A, X)]);
});

test('a trait that cannot be used now says why', () => {
  const turn = turnOf(aScene({ A: ['hibernation'], final: true }).state);
  expect(promptFor(turn, featuresOn(turn)[0])).toContain('nothing hibernates in the final round');
});

test('a pass is questioned only if it looks like a slip', () => {
  const doubt = (scene) => doubtAboutPassing(turnOf(scene.state));
  expect(doubt(developing())).toContain('no animal');
  expect(doubt(developing({ A: [] }))).toBeNull();
  expect(doubt(aScene({ A: ['fat-tissue', { fat: 1 }] }))).toContain('Animal 1 is not fed');
  expect(doubt(aScene({ A: ['fat-tissue', { fat: 1, food: 1 }] }))).toBeNull();
});

test('a pass is questioned while a hungry animal could still attack or steal', () => {
  const doubt = (spec) => doubtAboutPassing(turnOf(aScene(spec).state));
  expect(doubt({ A: ['carnivorous'], X: [] })).toBe('Animal 1 is not fed, and could still attack.');
  expect(doubt({ A: ['carnivorous'], X: ['swimming'] })).toBeNull();
  expect(doubt({ A: ['carnivorous', 'fat-tissue', { food: 2 }], X: [] })).toBeNull();
  expect(doubt({ A: [], B: ['piracy', 'hibernation'], X: ['parasite', { food: 1 }] })).toBe(
    'Animal 2 is not fed, and could still steal food or hibernate.',
  );
});

test('a roll is found among the listed moves by its dice', () => {
  const dice = { seat: 0, count: 2, purpose: 'bank' };
  const turn = turnOf(developing({ sandbox: true, dice }).state);
  expect(attempt(turn, { type: 'roll', dice: [2, 5] }).move.dice).toEqual([2, 5]);
});
