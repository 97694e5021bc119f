import { describe, expect, test } from 'vitest';
import {
  A,
  B,
  X,
  Y,
  aScene,
  attack,
  defend,
  finish,
  pass,
  take,
} from '../../../test/support/evolution/scene.ts';
import { whyDecline } from '../../bot-kit/terms.ts';
import { waitingFor } from '../../engine/core/game.ts';
import { resign } from '../../engine/core/leaving.ts';
import { play } from '../../engine/core/play.ts';
import { pick, seeded } from '../../engine/core/random.ts';
import { accepted } from '../../engine/core/refusal.ts';
import { createGame } from '../../engine/core/seating.ts';
import { legalMoves, toldTo, viewOf } from '../../engine/core/visibility.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { leave } from './decide/index.ts';
import { evolution } from './index.ts';
import { eventInWords } from './words.ts';

const moveContext = { now: 0, random: seeded(1) };
const person = (id) => ({ type: 'person', id, name: id });
const create = (options, ...holders) =>
  createGame(
    evolution,
    { id: 'g', options: evolution.schemas.options.parse(options), holders },
    moveContext,
  );
const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(person);
const after = (game, ...moves) =>
  moves.reduce((now, move) => accepted(play(now, waitingFor(now)[0], move, moveContext)), game);
const logOf = (game, viewer) =>
  toldTo(game, viewer)
    .flatMap(
      (event) =>
        eventInWords(event, game.state, (seat) => ({ you: false, name: `P${seat}` })) ?? [],
    )
    .map(inEnglish);

describe('setting up', () => {
  test('deals six cards each, and starts with the chosen seat', () => {
    const { players, deckSize, turn } = viewOf(create({ first: 2 }, ann, bob, cy), 0);
    expect([players.map(({ hand }) => hand.length), deckSize, turn]).toEqual([[6, 6, 6], 66, 2]);
  });

  test.each([
    [{ sets: [] }, 'must include "base"'],
    [{ sets: ['base', 'base'] }, 'no set twice'],
    [{ first: 2 }, 'the seats are 0 to 1'],
    [{ sandbox: true }, 'you hold every seat'],
    [{ manual: true }, 'Only a sandbox can be manual'],
  ])('refuses %j', (options, detail) => {
    expect(inEnglish(create(options, ann, bob).message)).toMatch(detail);
  });
});

describe('rounds', () => {
  test('a pass is final, but the player still defends', () => {
    const scene = aScene({ A: ['running', 'tail-loss'], X: ['carnivorous'] }).play(pass);
    expect(scene.play(attack(X, A)).awaited).toBe(0);
  });

  test('a take with no alternative is made unasked', () => {
    const scene = aScene({ bank: 5, A: [], B: [], X: [] }).play(take(A)).carryOn();
    expect(scene.told('took').map(({ animal, forced }) => [animal, forced])).toEqual([
      [A, undefined],
      [X, true],
      [B, true],
    ]);
  });

  test('a player with a hand and no animals draws one card', () => {
    const { players } = aScene({ hands: [['running']] }).play(pass).state;
    expect(players.map(({ hand }) => hand.length)).toEqual([2, 6]);
  });

  test('players who tie on their discards too share the win', () => {
    const scene = aScene({ final: true, A: [{ food: 1 }], X: [{ food: 1 }] }).play(pass);
    expect(evolution.outcome(scene.state)).toEqual({ winners: [0, 1], reason: 'scored' });
  });
});

describe('the sandbox', () => {
  const sandbox = (manual?) => create({ sandbox: true, manual, first: 0 }, ann, ann);
  const picked = (card, move) => [
    { type: 'pick', card },
    { ...move, card },
  ];
  const carnivoreAndSwimmer = (manual) =>
    after(
      sandbox(manual),
      ...picked('running', { type: 'animal' }),
      ...picked('mimicry', { type: 'animal' }),
      ...picked('parasite/carnivorous', { type: 'trait', trait: 'carnivorous', animal: 1 }),
      ...picked('swimming', { type: 'trait', trait: 'swimming', animal: 2 }),
      pass,
      pass,
      { type: 'roll', dice: [6] },
    );

  test('is practice', () => {
    expect([sandbox().practice, create({}, ann, bob).practice]).toEqual([true, false]);
  });

  test('lets its player choose the cards and the dice', () => {
    const rolling = after(
      sandbox(),
      ...picked('swimming', { type: 'animal' }),
      ...picked('swimming', { type: 'animal' }),
      ...picked('parasite/carnivorous', { type: 'trait', trait: 'carnivorous', animal: 1 }),
      ...picked('running', { type: 'trait', trait: 'running', animal: 2 }),
      pass,
      pass,
    );
    expect(legalMoves(rolling, 0)).toHaveLength(6);
    expect(play(rolling, 0, { type: 'roll', dice: [1, 1] }, moveContext).code).toBe('bad-dice');

    const running = after(rolling, { type: 'roll', dice: [6] }, attack(1, 2));
    expect(viewOf(running, 1)).toMatchObject({ bank: 8, dice: { seat: 1, purpose: 'running' } });
    const animalsAfter = (die) => viewOf(after(running, { type: 'roll', dice: [die] }), 0).animals;
    expect([animalsAfter(3).length, animalsAfter(4).length]).toEqual([1, 2]);
  });

  test('if manual, waits even for a move that is the only one', () => {
    const feeding = carnivoreAndSwimmer(true);
    expect(legalMoves(feeding, 0)).toEqual([take(1)]);
    expect(inEnglish(play(feeding, 0, attack(1, 2), moveContext).message)).toMatch('it swims');
    expect(legalMoves(after(feeding, take(1)), 0)).toEqual([finish]);
  });

  test('if manual, names every card to every seat, and none to a spectator', () => {
    const game = carnivoreAndSwimmer(true);
    expect(toldTo(game, 1)).toEqual(toldTo(game, 0));
    expect(logOf(game, 1)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^P0 drew ([A-Z][\w /]+, ){4}[A-Z][\w /]+ and [A-Z]/),
        'P0 picked Running from the deck.',
        'P0 played Running as animal 1.',
        'P0 played Carnivorous on animal 1 (from Parasite / Carnivorous).',
      ]),
    );
    expect(logOf(game, null).join()).not.toMatch(/Running|Parasite/);
  });

  test('unless manual, makes forced moves and tells a seat only its own cards', () => {
    const game = carnivoreAndSwimmer(undefined);
    expect(game.state.round).toBe(2);
    expect(logOf(game, 1)).toContain('P0 picked a card from the deck.');
  });

  test('is the only place for that', () => {
    const game = create({ first: 0 }, ann, bob);
    expect(play(game, 0, { type: 'pick', card: 'running' }, moveContext).code).toBe('not-sandbox');
  });
});

describe('defend for me', () => {
  const order = (on) => ({ type: 'defend-for-me', on });
  const { state } = aScene({
    A: ['carnivorous', 'parasite'],
    B: [],
    X: ['tail-loss', 'parasite'],
    bank: 9,
  });
  const game = { ...create({}, ann, bob), state };

  test('answers attacks while it is on, and shows to nobody else', () => {
    const on = accepted(play(game, 1, order(true), moveContext));
    expect([0, 1, null].map((viewer) => viewOf(on, viewer).defendForMe)).toEqual([
      false,
      true,
      false,
    ]);
    const answer = after(on, attack(A, X)).log.at(-1);
    expect(evolution.moveOf(answer.events)).toEqual(defend('tail-loss', { drop: 'parasite' }));

    const off = accepted(play(on, 1, order(false), moveContext));
    expect(after(off, attack(A, X)).state.attack).toEqual({ attacker: A, target: X });
  });

  test('answers an attack that is already waiting', () => {
    expect(after(game, attack(A, X), order(true)).state.attack).toBeNull();
  });
});

describe('a player who leaves', () => {
  const leaving = (scene, seat) => scene.record(leave(scene.state, seat, seeded(1)));

  test('defends with the first usable option', () => {
    const scene = aScene({ seats: 3, A: ['carnivorous'], X: ['tail-loss', 'mimicry'], Y: [] });
    leaving(scene.play(attack(A, X)), 1);
    expect(scene.told('defended')).toMatchObject([{ trait: 'mimicry', target: Y, forced: true }]);
  });

  test('is not said to have passed or rolled', () => {
    const game = after(
      accepted(resign(create({ first: 1 }, ann, bob, cy), 1, moveContext)),
      pass,
      pass,
    );
    const log = logOf(game, 0).join('\n');
    expect(log).toMatch(/^The roll for the bank was \d and \d\.$/m);
    expect(log).toMatch('P2 had nothing to do, and passed.');
    expect(log).not.toMatch(/P1 (had|passed|rolled)/);
  });

  test('cannot win', () => {
    const scene = aScene({ seats: 3, final: true, A: ['running', { food: 1 }], Q: [{ food: 1 }] });
    expect(leaving(scene, 0).told('scored')).toMatchObject([{ totals: [3, 0, 2], winners: [2] }]);
  });

  test('passes and draws nothing, while the others play to the end', () => {
    let game = accepted(resign(create({ first: 1 }, ann, bob, cy), 1, moveContext));
    while (game.status === 'active') {
      expect(waitingFor(game)).not.toContain(1);
      game = after(game, pick(legalMoves(game, waitingFor(game)[0]), moveContext.random));
    }
    expect([game.ending.reason, game.state.players[1].hand.length]).toEqual(['scored', 6]);
  });
});

test('a bot account plays an add-on only if it says that it knows it', async () => {
  const game = (...sets) => ({ kind: 'evolution', options: { sets }, clock: null });
  expect(await whyDecline({}, game('base'))).toBeNull();
  expect(await whyDecline({}, game('base', 'time-to-fly'))).toBe('rules');
  expect(await whyDecline({ houseRules: ['time-to-fly'] }, game('base', 'time-to-fly'))).toBeNull();
});
