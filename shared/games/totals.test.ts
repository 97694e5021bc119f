import { describe, expect, it } from 'vitest';
import { aTable } from '../../test/support/game-driver.ts';
import { latestEnd, longestGameMs } from '../engine/clocks/bounds.ts';
import { enforceDeadlines, timeoutTime } from '../engine/clocks/timeouts.ts';
import { pick, seeded } from '../engine/core/random.ts';
import { knowledgeOf } from '../engine/core/visibility.ts';
import { kinds, loadRules } from './kinds.ts';

const GAMES_A_KIND = 12;
/** After this many moves, nobody makes another. */
const STALLS = [0, 3, 20, 60];

describe.each(kinds)('a game of %s with totals', (kind) => {
  it('charges each seat the time that it was awaited, shows no secret, and ends in time', async () => {
    const rules = await loadRules(kind);
    const { conformance: kit } = await import(`./${kind}/testing/conformance.ts`);
    const sets = kit.options.filter(
      (options) =>
        !rules.checkSetUp?.(rules.schemas.options.parse(options), { seats: 2, mostSeatsHeld: 1 }),
    );
    let timeouts = 0;
    for (let seed = 0; seed < Math.max(GAMES_A_KIND, sets.length); seed++) {
      const random = seeded(seed);
      const clock = {
        secondsPerTurn: 300 + random.below(3000),
        secondsPerGame: 300 + random.below(20_000),
        onTimeout: 'forfeit',
        holidays: false,
      };
      const table = aTable(rules, { options: sets[seed % sets.length], seed, clock });
      playSlowly(table, kit, STALLS[seed % STALLS.length], random);
      expect(table.moveContext.now).toBeLessThanOrEqual(longestGameMs(clock));
      if (table.game.ending.reason === 'timeout') timeouts++;
    }
    expect(timeouts).toBeGreaterThan(0);
  });
});

/** Plays to the end, often at the last moment, and keeps its own account of each seat's time. */
function playSlowly(table, kit, mostMoves, random) {
  const { moveContext } = table;
  const left = [0, 1].map(() => table.game.clock.secondsPerGame * 1000);
  const times = () => table.game.seats.map(({ deadline, reserve }) => ({ deadline, reserve }));
  let promised = longestGameMs(table.game.clock);

  for (let moves = 0; table.game.status === 'active'; moves++) {
    const available = timeoutTime(table.game) - moveContext.now;
    const delays = [0, random.below(available), random.below(available) >> 4, available - 1];
    const delay = moves < mostMoves ? pick(delays, random) : available;
    for (const seat of table.waitingFor()) left[seat] -= delay;
    moveContext.now += delay;
    table.act(enforceDeadlines);

    if (table.game.status === 'active') {
      const [before, seen] = [times(), [table.told(null).length, table.waitingFor()]];
      const isOrder = kit.order && random.below(5) === 0;
      const seat = pick(isOrder ? [0, 1] : table.waitingFor(), random);
      const knowledge = knowledgeOf(table.game, seat);
      const choose = isOrder ? kit.order : kit.pick;
      const move = choose?.(knowledge, random) ?? pick(knowledge.moves, random);
      expect(table.play(seat, move)).toBeInstanceOf(Array);
      const isSecret = String(seen) === String([table.told(null).length, table.waitingFor()]);
      if (isSecret) expect(times()).toEqual(before);
      expect(latestEnd(table.game, moveContext.now)).toBeLessThanOrEqual(promised);
      promised = latestEnd(table.game, moveContext.now);
    }
    const { now } = moveContext;
    expect(times().map(({ deadline, reserve }) => reserve + (deadline ?? now) - now)).toEqual(left);
    expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
  }
}
