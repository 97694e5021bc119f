import { range } from '../shared/engine/lists.ts';
import { playMatch, type Contestant } from '../shared/engine/match.ts';
import { accepted } from '../shared/engine/refusal.ts';
import type { Bot } from '../shared/engine/rules.ts';
import { estimate } from '../shared/engine/statistics.ts';
import { bots } from '../shared/games/mechs/bots/index.ts';
import { fieldOf } from '../shared/games/mechs/field.ts';
import { mechs } from '../shared/games/mechs/index.ts';
import { reachFrom } from '../shared/games/mechs/reach.ts';
import { runner, statue, thief } from '../shared/games/mechs/testing/spoilers.ts';
import type { MechsOptions } from '../shared/games/mechs/types.ts';
import type { Figure, Settings, Target } from './benchmark.ts';

const { easy, medium, hard } = bots;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  // First, while nothing is compiled or looked up yet, as in a cold Lambda.
  yield await slowestTurn(quick ? 1 : 10);
  yield* reach(quick ? 200 : 5000);

  const games = quick ? 20 : 400;
  yield await duel('medium beats easy', medium, easy, games, {}, { atLeast: 65 });
  yield await duel('hard beats medium', hard, medium, games, {}, { atLeast: 65 });
  const spoilers = { 'standing still': statue, running: runner, 'running when ahead': thief };
  for (const [name, spoiler] of Object.entries(spoilers)) {
    yield await duel(`${name} beats hard`, spoiler, hard, games / 2, {}, { atMost: 50 });
  }
  // A lone mech is where they do best: it cannot be surrounded.
  const alone = { mechs: 1, map: 'sprawl' } as const;
  yield await duel('one mech, sprawl: standing still beats hard', statue, hard, games, alone);
  yield await duel('one mech, sprawl: running when ahead beats hard', thief, hard, games, alone);
}

const match = async (options: Partial<MechsOptions>, contestants: Contestant[], seed: number) =>
  accepted(await playMatch(mechs, mechs.schemas.options.parse(options), contestants, seed)).game;

/** The seats change from game to game, and a draw counts as no win. */
async function duel(
  name: string,
  one: Bot,
  other: Bot,
  games: number,
  options: Partial<MechsOptions>,
  target?: Target,
): Promise<Figure> {
  const wins: number[] = [];
  for (const seed of range(games)) {
    const seat = seed % 2;
    const { winners } = await match(options, seat === 0 ? [one, other] : [other, one], seed);
    wins.push(winners.includes(seat) ? 100 : 0);
  }
  const { mean, standardError } = estimate(wins);
  return { name, value: mean, standardError, unit: '%', target };
}

/** Not the clock's time, so that a busy machine does not count against it. */
function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** From the end of one turn to the end of the next, so that the engine's work counts too. */
async function slowestTurn(games: number): Promise<Figure> {
  const bot: Bot = hard;
  let [slowest, began] = [0, processorMs()];
  const timed: Contestant = {
    move(knowledge, random) {
      const move = bot.move(knowledge, random);
      const now = processorMs();
      if (move.type === 'end') [slowest, began] = [Math.max(slowest, now - began), now];
      return move;
    },
  };
  for (const seed of range(games)) await match({ map: 'sprawl', mechs: 3 }, [timed, timed], seed);
  const name = 'hard, three mechs, sprawl: slowest whole turn';
  return { name, value: slowest, unit: 'ms', target: { atMost: 1000 } };
}

function* reach(searches: number): Iterable<Figure> {
  const field = fieldOf('sprawl');
  const time = (points: number) => {
    const start = processorMs();
    const found = range(searches).map(() => reachFrom(field, 'M12', points).size);
    return { micros: (1000 * (processorMs() - start)) / searches, tiles: estimate(found).mean };
  };
  const [near, far] = [time(4), time(20)];
  yield { name: `range 4: finding ${near.tiles} tiles`, value: near.micros, unit: 'µs' };
  yield { name: `range 20: finding ${far.tiles} tiles`, value: far.micros, unit: 'µs' };
  const value = far.micros / far.tiles / (near.micros / near.tiles);
  yield { name: 'time a tile, range 20 over range 4', value, digits: 2, target: { atMost: 3 } };
}
