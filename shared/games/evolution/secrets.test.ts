import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { pick, seeded } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { cardsOut } from './bots/imagine.ts';
import { ALL_CARDS, traitsOn } from './cards.ts';
import { evolution } from './index.ts';
import { randomGame } from './testing/random-games.ts';

const { view, tell, legalMoves, decide } = evolution;
const random = seeded(7);

/** Any card that could have been played as this trait, or any at all. */
const another = (trait?) =>
  pick(
    ALL_CARDS.filter((card) => !trait || traitsOn(card).includes(trait)),
    random,
  );

/** The same table, with every card changed that the viewer has never held. */
function disguised(state, viewer) {
  const played = (one) => (one.by === viewer ? one : { ...one, card: another(one.trait) });
  return {
    ...state,
    deck: state.deck.map(() => another()),
    players: state.players.map((player, seat) => ({
      ...player,
      hand: seat === viewer ? player.hand : player.hand.map(() => another()),
      discards: player.discards.map(played),
    })),
    animals: state.animals.map((animal) => ({
      ...animal,
      card: animal.seat === viewer ? animal.card : another(),
      traits: animal.traits.map(played),
    })),
    links: state.links.map(played),
  };
}

function disguisedEvent(event, viewer) {
  if (event.seat === viewer) return event;
  if (event.cards) return { ...event, cards: event.cards.map(() => another()) };
  return event.card ? { ...event, card: another(event.trait) } : event;
}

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
      const otherEvents = events.map((event) => disguisedEvent(event, viewer));
      expect(outputs(disguised(before, viewer), otherEvents)).toBe(outputs(before, events));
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
