import { openGame } from '../../../../engine/game.ts';
import { playMatch } from '../../../../engine/match.ts';
import { play } from '../../../../engine/play.ts';
import { seeded } from '../../../../engine/random.ts';
import { accepted } from '../../../../engine/refusal.ts';
import { createGame } from '../../../../engine/seating.ts';
import { lawns } from '../../index.ts';

export async function gameBetween(first, second, seed) {
  const players = [lawns.bots[first], lawns.bots[second]];
  return accepted(await playMatch(lawns, { first: 'random', hints: true }, players, seed)).game;
}

export const rewound = (game, steps) => openGame(lawns, { ...game, log: game.log.slice(0, steps) });

export const person = (id) => ({ type: 'person', id, name: id });

/** Two layouts that differ only in their last two singles. */
export const LAYOUT = 'A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5'.split(' ');
export const TWIN = [...LAYOUT.slice(0, -2), 'B9', 'H8'];

/** A game in which seat 0 shoots first, after these `[seat, move]`s. */
export function gameAfter(moves, { holders = [person('a'), person('b')], hints, seed = 1 } = {}) {
  const moment = { now: 0, random: seeded(seed) };
  const options = { first: 0, hints };
  return moves.reduce(
    (game, [seat, move]) => accepted(play(game, seat, move, moment)),
    accepted(createGame(lawns, { id: 'game', options, holders }, moment)),
  );
}

export const place = (seat, layout) => [seat, { type: 'place', lawns: layout }];
export const fire = (seat, cell) => [seat, { type: 'fire', cell }];
