import type { Contestant } from '../../shared/engine/analysis/match.ts';
import { range } from '../../shared/engine/core/lists.ts';
import type { Bot } from '../../shared/engine/core/rules.ts';
import { bots } from '../../shared/games/mechs/bots/index.ts';
import { mechs } from '../../shared/games/mechs/index.ts';
import { fieldOf } from '../../shared/games/mechs/map/field.ts';
import { reachFrom } from '../../shared/games/mechs/map/reach.ts';
import { runner, statue, thief } from '../support/mechs/stalling-bots.ts';
import type { Figure, Settings } from './benchmark.ts';
import { duel, matchOf, winRate } from './matches.ts';
import { msSpentOn, processorMs } from './processor-time.ts';

const { easy, medium, hard } = bots;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  // This runs first, while nothing is compiled or cached yet, as in a cold Lambda.
  yield await slowestTurn(quick ? 1 : 10);
  yield* reach(quick ? 200 : 5000);

  const games = quick ? 20 : 400;
  const usual = matchOf(mechs);
  yield winRate('medium beats easy', await duel(usual, medium, easy, games), { atLeast: 65 });
  yield winRate('hard beats medium', await duel(usual, hard, medium, games), { atLeast: 65 });
  const spoilers = { 'standing still': statue, running: runner, 'running when ahead': thief };
  for (const [name, spoiler] of Object.entries(spoilers)) {
    const won = await duel(usual, spoiler, hard, games / 2);
    yield winRate(`${name} beats hard`, won, { atMost: 50 });
  }
  // Stalling works best with one mech a side, since that mech cannot be surrounded.
  const alone = matchOf(mechs, { mechs: 1, map: 'sprawl' });
  for (const name of ['standing still', 'running when ahead'] as const) {
    const won = await duel(alone, spoilers[name], hard, games);
    yield winRate(`one mech, sprawl: ${name} beats hard`, won);
  }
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
  const match = matchOf(mechs, { map: 'sprawl', mechs: 3 });
  for (const seed of range(games)) await match([timed, timed], seed);
  const name = 'hard, three mechs, sprawl: slowest whole turn';
  return { name, value: slowest, unit: 'ms', target: { atMost: 1000 } };
}

function* reach(searches: number): Iterable<Figure> {
  const field = fieldOf('sprawl');
  const time = (points: number) => {
    const search = () => reachFrom(field, 'M12', points).size;
    const ms = msSpentOn(() => range(searches).map(search));
    return { micros: (1000 * ms) / searches, tiles: search() };
  };
  const [near, far] = [time(4), time(20)];
  yield { name: `range 4: finding ${near.tiles} tiles`, value: near.micros, unit: 'µs' };
  yield { name: `range 20: finding ${far.tiles} tiles`, value: far.micros, unit: 'µs' };
  const value = far.micros / far.tiles / (near.micros / near.tiles);
  yield { name: 'time a tile, range 20 over range 4', value, digits: 2, target: { atMost: 3 } };
}
