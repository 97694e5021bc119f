import { sum } from '../../../engine/analysis/statistics.ts';
import { FACES, resolveThrow } from '../throw.ts';
import { GOAL, START, type SnakesOptions } from './squares.ts';

/** Where a piece goes from one square, and how many turns that takes on average. */
interface Onward {
  chances: Map<number, number>;
  turns: number;
}

/** Has every square on which a piece can come to rest, except the goal. */
type Chain = Map<number, Onward>;

function chainOf(options: SnakesOptions): Chain {
  const throws = FACES.flatMap((die) =>
    options.dice === 1 ? [[die]] : FACES.map((other) => [die, other]),
  );
  const chain: Chain = new Map();
  const reached = new Set([START]);
  for (const square of reached) {
    const onward: Onward = { chances: new Map(), turns: 0 };
    for (const dice of throws) {
      const { end, again } = resolveThrow(options, square, dice);
      addChance(onward, end, 1 / throws.length);
      if (!again) onward.turns += 1 / throws.length;
      if (end !== GOAL) reached.add(end);
    }
    chain.set(square, onward);
  }
  return chain;
}

const addChance = ({ chances }: Onward, square: number, chance: number) =>
  chances.set(square, (chances.get(square) ?? 0) + chance);

/** The highest square that a piece can reach and never finish from, if there is one. */
export function deadEnd(options: SnakesOptions): number | null {
  const chain = chainOf(options);
  const finishing = new Set([GOAL]);
  for (const next of finishing) {
    for (const [square, { chances }] of chain) if (chances.has(next)) finishing.add(square);
  }
  const dead = [...chain.keys()].filter((square) => !finishing.has(square));
  return dead.length > 0 ? Math.max(...dead) : null;
}

/**
 * How many turns one player needs on average, for options with no dead end. A bonus go is part of
 * its turn.
 *
 * Squares are taken out of the chain one by one, and the ways into each are joined to the ways out,
 * until only the start is left. Unlike Gaussian elimination this never subtracts, so it stays
 * accurate on a board that would take 10^20 turns.
 */
export function meanTurns(options: SnakesOptions): number {
  const chain = chainOf(options);
  let turns = 0;
  // The start was found first, so it goes last.
  for (const [square, out] of [...chain].reverse()) {
    chain.delete(square);
    out.chances.delete(square);
    const chanceToLeave = sum([...out.chances.values()]);
    turns = out.turns / chanceToLeave;
    for (const into of chain.values()) {
      const chance = into.chances.get(square);
      if (chance === undefined) continue;
      into.chances.delete(square);
      into.turns += chance * turns;
      for (const [next, share] of out.chances) {
        addChance(into, next, (chance * share) / chanceToLeave);
      }
    }
  }
  return turns;
}
