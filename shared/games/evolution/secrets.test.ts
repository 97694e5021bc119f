import { expect, test } from 'vitest';
import { randomGame } from '../../../test/support/evolution/random-games.ts';
import { range } from '../../engine/core/lists.ts';
import { pick, seeded } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { cardsOut } from './bots/deal-unseen.ts';
import { evolution } from './index.ts';
import { ALL_SETS } from './sets/all-cards.ts';
import { disguised } from './testing/disguise.ts';

const { view, tell, legalMoves, decide, waitingFor, apply } = evolution;
const random = seeded(7);

test.each([2, 3, 4])('with %i players, hidden cards change nothing that is seen', (seats) => {
  const steps = [...randomGame(seats, 20 + seats)];
  for (const { before, seat, moves, events } of steps) {
    const tried = [...moves.slice(0, 3), ...range(5).map(() => pick(steps, random).move)];
    for (const viewer of [null, seat, (seat + 1) % seats]) {
      const outputs = (state, facts) =>
        JSON.stringify([
          view(state, viewer, null),
          facts.map((event) => tell(event, viewer)),
          viewer !== null && legalMoves(state, viewer),
          viewer !== null &&
            tried.map((move) => {
              const answer = decide(state, viewer, move, seeded(0));
              if (answer instanceof Refusal) return answer;
              // Cards that the move itself deals come from the changed deck.
              return answer.map((event) => tell(event, event.type === 'dealt' ? null : viewer));
            }),
        ]);
      const [otherState, otherEvents] = disguised([before, events], viewer, random);
      if (before.deckSize > 5) expect(otherState.deck).not.toEqual(before.deck);
      expect(outputs(otherState, otherEvents)).toBe(outputs(before, events));
    }
  }
});

/** The table with every face-down animal of the other players made of this card. */
const madeOf = (card, state, viewer) => ({
  ...state,
  animals: state.animals.map((one) => (one.seat === viewer || one.faceUp ? one : { ...one, card })),
});

test('twins that differ in their Anglerfish look the same to others, until one turns up', () => {
  const steps = [2, 3, 4].flatMap((seats) => [...randomGame(seats, seats, false, ALL_SETS)]);
  const met = { turnedUp: 0, guardAsked: 0, refused: 0 };
  for (const { before, seat, moves, move } of steps) {
    if (before.phase !== 'feeding') continue;
    const twins = ['anglerfish', 'running'].map((card) => madeOf(card, before, seat));
    const seen = (state) => [view(state, seat, null), legalMoves(state, seat), waitingFor(state)];
    const attacks = moves.filter(({ type }) => type === 'attack');
    for (const tried of [move, ...attacks, pick(steps, random).move]) {
      const [fish, plain] = twins.map((state) => {
        const events = decide(state, seat, tried, seeded(0));
        if (events instanceof Refusal) return { refusal: events, told: [] };
        const after = events.reduce(apply, state);
        const told = events.map((event) => tell(event, seat));
        return { told, after: after.phase === 'over' || seen(after) };
      });
      if (fish.told.some(({ type }) => type === 'turned-up')) met.turnedUp++;
      else expect(JSON.stringify(fish)).toBe(JSON.stringify(plain));
      if (fish.told.some(({ about }) => about === 'rescue')) met.guardAsked++;
      if (fish.refusal) met.refused++;
    }
  }
  expect(Object.values(met)).not.toContain(0);
});

test('the deck has no order, even in the state', () => {
  for (const { after } of randomGame(2, 1)) expect(after.deck).toEqual(after.deck.toSorted());
});

test("a Parasite's other half shows to its player, and not to its host's owner", () => {
  const { seat, move, after } = [...randomGame(2, 1)].find(
    (step) => step.move.trait === 'parasite',
  );
  const shownTo = (viewer) =>
    view(after, viewer, null)
      .animals.find(({ id }) => id === move.animal)
      .traits.at(-1).card;
  expect([shownTo(seat), shownTo(1 - seat)]).toEqual([move.card, null]);
});

test('secrets end with the game, however it ends', () => {
  const steps = [...randomGame(3, 2)];
  const abandoned = evolution.reveal(steps[30].after).reduce(evolution.apply, steps[30].after);
  for (const state of [steps.at(-1).after, abandoned]) {
    const seen = view(state, null, null);
    expect(cardsOut(seen).filter(({ card }) => card).length + seen.deck.length).toBe(84);
  }
});
