import { YARD } from '../../../../../test/support/lawns/game.ts';
import { playMatch } from '../../../../engine/analysis/match.ts';
import { play } from '../../../../engine/core/play.ts';
import { seeded } from '../../../../engine/core/random.ts';
import { accepted } from '../../../../engine/core/refusal.ts';
import { createGame } from '../../../../engine/core/seating.ts';
import { lawns } from '../../index.ts';

export async function gameBetween(first, second, seed, more) {
  const players = [lawns.bots[first], lawns.bots[second]];
  return accepted(await playMatch(lawns, { first: 'random', hints: true, ...more }, players, seed))
    .game;
}

export const person = (id) => ({ type: 'person', id, name: id });

/** Differs from `YARD` only in its last two singles. */
export const TWIN = [...YARD.slice(0, -2), 'B9', 'H8'];

/** A game in which seat 0 shoots first, after these `[seat, move]`s. */
export function gameAfter(moves, { holders = [person('a'), person('b')], hints, seed = 1 } = {}) {
  const moveContext = { now: 0, random: seeded(seed) };
  const options = { first: 0, hints };
  return moves.reduce(
    (game, [seat, move]) => accepted(play(game, seat, move, moveContext)),
    accepted(createGame(lawns, { id: 'game', options, holders }, moveContext)),
  );
}

export const place = (seat, layout) => [seat, { type: 'place', lawns: layout }];
export const fire = (seat, cell) => [seat, { type: 'fire', cell }];
