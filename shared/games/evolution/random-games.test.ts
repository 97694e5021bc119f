import { describe, expect, test } from 'vitest';
import {
  auditGames,
  holdsEveryCard,
  randomGame,
} from '../../../test/support/evolution/random-games.ts';
import { range } from '../../engine/core/lists.ts';
import { pick, seeded } from '../../engine/core/random.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { checkMove, whyNot } from './decide/why-not.ts';
import { evolution } from './index.ts';
import { ALL_SETS, ALL_TRAITS, deckOf, traitsOf, traitsOn, TRAITS } from './sets/all-cards.ts';
import { eventInWords, moveInWords } from './words.ts';

const { schemas, view, tell, moveOf } = evolution;
const steps = [
  ...[2, 3, 4].flatMap((seats) => [...randomGame(seats, seats)]),
  ...[...randomGame(3, 1, true)].slice(0, 300),
  ...[2, 3, 4].flatMap((seats) => [...randomGame(seats, seats, false, ALL_SETS)]),
];

describe.each([
  { sets: ['base'], cards: 84, traits: traitsOf('base'), count: 19 },
  { sets: ALL_SETS, cards: 126, traits: ALL_TRAITS, count: 30 },
])('with $sets', ({ sets, cards, traits, count }) => {
  test(`the deck has ${cards} cards, with ${count} traits on them`, () => {
    expect(deckOf(sets)).toHaveLength(cards);
    expect(new Set(deckOf(sets).flatMap(traitsOn))).toEqual(new Set(traits));
    expect(traits).toHaveLength(count);
  });

  test('every game ends, no card is lost, and every trait takes effect', () => {
    expect(auditGames(45, sets)).toMatchObject({
      ended: 45,
      miscounts: 0,
      traitsUsed: new Set(traits),
    });
  });
});

test('the sandbox loses no card either', () => {
  expect(steps.filter(({ after }) => !holdsEveryCard(after))).toEqual([]);
});

test('nobody is asked for a move that is their only one', () => {
  // Standing orders answer for an Anglerfish, whether or not there is one.
  const asked = steps.filter(({ before }) => before.question?.about !== 'rescue');
  expect(asked.filter(({ moves }) => moves.length < 2)).toEqual([]);
});

test('the events give back the move, and everything fits its schema', () => {
  for (const { seat, move, events, after } of steps) {
    expect(moveOf(events)).toEqual(schemas.move.parse(move));
    expect(schemas.event.array().parse(events)).toEqual(events);
    const told = events.map((event) => tell(event, null));
    expect(schemas.told.array().parse(told)).toEqual(told);
    if (move.type !== 'pass') continue;
    expect(schemas.view.parse(view(after, seat, null))).toEqual(view(after, seat, null));
  }
});

test('every move, and the first event of each, can be put in words', () => {
  for (const { moves, move, events, after } of steps) {
    expect(new Set(moves.map(moveInWords).map(inEnglish)).size).toBe(moves.length);
    const lines = events.map((event) =>
      inEnglish(eventInWords(tell(event, null), after, () => ({ you: false, name: 'Ann' })) ?? ''),
    );
    if (move.type !== 'finish' && events[0].about !== 'rescue') expect(lines[0]).toMatch(/^A.+\.$/);
    expect(lines.join()).not.toMatch(/undefined|null|none/);
  }
});

/** As it would be listed: a link that works both ways, and dice, in rising order. */
function asListed(move) {
  if (move.type === 'roll') return { ...move, dice: move.dice.toSorted() };
  const isTurned =
    move.type === 'trait' && !TRAITS[move.trait].guards && move.partner < move.animal;
  return isTurned ? { ...move, animal: move.partner, partner: move.animal } : move;
}

const keyOf = (move) => JSON.stringify(move, Object.keys(move).sort());

test('the listed moves are exactly those that are not refused, on the state and on the view', () => {
  const random = seeded(5);
  const everyMove = steps.map(({ move }) => move);
  const disagreements = [];
  for (const { before, seat, moves } of steps) {
    const seen = view(before, seat, null);
    const listed = new Set(moves.map(keyOf));
    const id = () => pick([...before.animals.map((animal) => animal.id), 99], random);
    const shown = before.animals.flatMap(({ traits }) => traits.map((held) => held.trait));
    const trait = () => pick([...shown, 'symbiosis', 'trematode'], random);
    const varied = range(40).map((index) => {
      const move = pick(index % 2 ? moves : everyMove, random);
      const field = pick(['animal', 'target', 'partner', 'amount', 'ignore', 'drop'], random);
      const value = { amount: 1 + random.below(3), ignore: trait(), drop: trait() }[field] ?? id();
      const next = { ...move, [field]: value };
      return schemas.move.safeParse(next).data ?? move;
    });
    for (const move of [...moves, ...varied]) {
      const refusal = checkMove(before, seat, move);
      const agrees =
        (refusal === null) === listed.has(keyOf(asListed(move))) &&
        JSON.stringify(whyNot(seen, move)) === JSON.stringify(refusal);
      if (!agrees) disagreements.push({ move, refusal });
    }
  }
  expect(disagreements).toEqual([]);
});
