import { message } from '../../messages/message.ts';
import { waitingFor, type Game, type Holder } from '../core/game.ts';
import { resign } from '../core/leaving.ts';
import { at } from '../core/lists.ts';
import { play } from '../core/play.ts';
import { isOver } from '../core/position.ts';
import { seeded, type Random } from '../core/random.ts';
import { accepted, illegal, Refusal } from '../core/refusal.ts';
import type { Knowledge, Rules, Seat, Typed } from '../core/rules.ts';
import { createGame } from '../core/seating.ts';
import { knowledgeOf } from '../core/visibility.ts';

/** A bot, or a strategy that answers in its own time. What it throws ends the match. */
export interface Contestant {
  move(knowledge: Knowledge, random: Random): Typed | Promise<Typed>;
}

export interface Match {
  game: Game;
  /** For each seat, in kinds that have a tally. */
  tallies: number[] | null;
  /** A contestant whose move is refused resigns. */
  forfeits: { seat: Seat; refusal: Refusal }[];
}

/** Orders that make no move are legal, so a contestant could give them for ever. */
const MOST_IDLE_ANSWERS = 20;

/** Plays one game offline, a contestant to a seat. The same seed plays the same game. */
export async function playMatch(
  rules: Rules,
  options: unknown,
  contestants: readonly Contestant[],
  seed: number,
): Promise<Match | Refusal> {
  const moveContext = { now: 0, random: seeded(seed) };
  // Each contestant has its own source of chance, so its draws do not affect the others.
  const chances = contestants.map(() => seeded(moveContext.random.below(2 ** 32)));
  const holders = contestants.map((_, seat): Holder => {
    return { type: 'person', id: `seat-${seat}`, name: `Seat ${seat}` };
  });
  const created = createGame(
    rules,
    { id: `match-${seed}`, options, holders, clock: null },
    moveContext,
  );
  if (created instanceof Refusal) return created;

  let game = created;
  let idleAnswers = 0;
  const forfeits: Match['forfeits'] = [];
  while (!isOver(game)) {
    const seat = at(waitingFor(game), 0);
    const move = await at(contestants, seat).move(knowledgeOf(game, seat), at(chances, seat));
    const next = idleAnswers < MOST_IDLE_ANSWERS ? play(game, seat, move, moveContext) : stalled();
    if (next instanceof Refusal) forfeits.push({ seat, refusal: next });
    const after = next instanceof Refusal ? accepted(resign(game, seat, moveContext)) : next;
    idleAnswers = after.log.length > game.log.length ? 0 : idleAnswers + 1;
    game = after;
  }
  const { tally } = rules;
  const tallies = tally ? holders.map((_, seat) => tally.count(game.state, seat)) : null;
  return { game, tallies, forfeits };
}

const stalled = () =>
  illegal('stalled', message('problems.technical.stalled', { count: MOST_IDLE_ANSWERS }));
