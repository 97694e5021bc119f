import { presentEvents, presentGame } from '../../shared/api/present.ts';
import { play } from '../../shared/engine/core/play.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { lawns } from '../../shared/games/lawns/index.ts';
import type { LawnsMove } from '../../shared/games/lawns/types.ts';

const greylag = { id: 'p4d8w2k7m3x9q5h6', name: 'Greylag' };
const barnacle = { id: 't7c2n5v8b4r6z3j9', name: 'Barnacle' };

const OPENING: [seat: number, move: LawnsMove][] = [
  [0, { type: 'place', random: true }],
  [1, { type: 'place', random: true }],
  [0, { type: 'fire', cell: 'B7' }],
];

/** Answers for the API's documentation, from a game that is really played. */
export function examples() {
  const moveContext = { now: Date.parse('2030-01-01T12:00:00Z'), random: seeded(1) };
  const holders = [greylag, barnacle].map((player) => ({ type: 'person' as const, ...player }));
  const request = { id: 'g6y3f9s2e8a5w7k4', options: { first: 0 }, holders };
  const game = OPENING.reduce(
    (before, [seat, move]) => accepted(play(before, seat, move, moveContext)),
    accepted(createGame(lawns, request, moveContext)),
  );
  return {
    Player: greylag,
    Game: presentGame(game, { playerId: greylag.id, origin: '' }, 0),
    Event: presentEvents(game, 0).at(-1),
  };
}
