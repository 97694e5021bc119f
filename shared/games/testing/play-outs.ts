import { seatsWhere, waitingFor, type Game } from '../../engine/core/game.ts';
import { resign } from '../../engine/core/leaving.ts';
import { range } from '../../engine/core/lists.ts';
import { play } from '../../engine/core/play.ts';
import { isOver } from '../../engine/core/position.ts';
import { pick, seeded, shuffled, type Random } from '../../engine/core/random.ts';
import { accepted, Refusal } from '../../engine/core/refusal.ts';
import type { Rules, Seat, Typed } from '../../engine/core/rules.ts';
import { createGame } from '../../engine/core/seating.ts';
import { knowledgeOf } from '../../engine/core/visibility.ts';
import { inEnglish } from '../../messages/in-english.ts';
import type { Conformance } from './conformance.ts';

interface Turn {
  game: Game;
  seat: Seat;
  move: Typed;
}

interface Playout {
  /** The index of its options in the kind's list. */
  set: number;
  turns: Turn[];
  /** A few of the turns, for the checks that are too slow to make at each. */
  samples: Turn[];
  end: Game;
  /** Why it could not go on, if so. */
  stuck: string | null;
}

/** The seeded random games of one kind, which all the checks then look at. */
export interface Trial {
  rules: Rules;
  kit: Conformance;
  playouts: Playout[];
}

const SAMPLES = 8;
const TURNS_PER_ORDER = 25;
const TURNS_PER_LEAVER = 15;
/** Orders make no step, so only a long run of answers without one shows that a game is stuck. */
const MOST_IDLE_TURNS = 50;

export const seatCounts = ({ seats }: Rules) => range(seats.max + 1).slice(seats.min);

export function runTrial(rules: Rules, kit: Conformance): Trial {
  const playouts: Playout[] = [];
  for (const [set, options] of kit.options.entries()) {
    for (const seats of seatCounts(rules)) {
      for (const round of range(kit.games)) {
        const random = seeded(playouts.length);
        const start = startGame(rules, rules.schemas.options.parse(options), seats, random);
        if (start) playouts.push({ set, ...playOut(start, kit, round % 2 === 1, random) });
      }
    }
  }
  return { rules, kit, playouts };
}

/** With a person to a seat, or else with one person in all of them. */
function startGame(rules: Rules, options: unknown, seats: number, random: Random) {
  for (const people of [seats, 1]) {
    const holders = range(seats).map((seat) => {
      return { type: 'person' as const, id: `id-${seat % people}`, name: `No. ${seat % people}` };
    });
    const game = createGame(rules, { id: 'trial', options, holders }, { now: 0, random });
    if (!(game instanceof Refusal)) return game;
  }
  return null;
}

function playOut(start: Game, kit: Conformance, withLeavers: boolean, random: Random) {
  const moveContext = { now: 0, random };
  const turns: Turn[] = [];
  let game = start;
  const finish = (stuck: string | null) => {
    const samples = [...turns.slice(0, 1), ...shuffled(turns.slice(1), random).slice(0, SAMPLES)];
    return { turns, samples, end: game, stuck };
  };

  while (!isOver(game)) {
    const awaited = waitingFor(game);
    if (awaited.length === 0) return finish('Nobody is awaited.');
    if (awaited.some((seat) => game.left.includes(seat))) return finish('A leaver is awaited.');
    if (turns.at(-MOST_IDLE_TURNS)?.game.log === game.log) return finish('Nothing happens.');
    const anyone = () => pick(seatsStaying(game), random);

    if (withLeavers && random.below(TURNS_PER_LEAVER) === 0) {
      game = accepted(resign(game, anyone(), moveContext));
    } else if (kit.order && random.below(TURNS_PER_ORDER) === 0) {
      const seat = anyone();
      game = accepted(play(game, seat, kit.order(knowledgeOf(game, seat), random), moveContext));
    } else {
      const seat = pick(awaited, random);
      const knowledge = knowledgeOf(game, seat);
      if (!kit.pick && knowledge.moves.length === 0) return finish('No move is listed.');
      const move = kit.pick?.(knowledge, random) ?? pick(knowledge.moves, random);
      turns.push({ game, seat, move });
      const next = play(game, seat, move, moveContext);
      if (next instanceof Refusal)
        return finish(`${JSON.stringify(move)}: ${inEnglish(next.message)}`);
      game = next;
    }
  }
  return finish(null);
}

const seatsStaying = (game: Game) => seatsWhere(game, (_, seat) => !game.left.includes(seat));
