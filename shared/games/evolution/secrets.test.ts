import { expect, test } from 'vitest';
import { randomGame } from '../../../test/support/evolution/random-games.ts';
import { range } from '../../engine/core/lists.ts';
import { pick, seeded } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { cardsOut } from './bots/deal-unseen.ts';
import { evolution } from './index.ts';
import { disguised } from './testing/disguise.ts';

const { view, tell, legalMoves, decide } = evolution;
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
