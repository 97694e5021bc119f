import { seeded } from '../../shared/engine/core/random.ts';
import { shooters, waryShooter } from '../../shared/games/lawns/bots/shooters.ts';
import { GOOSE } from '../../shared/games/lawns/variant.ts';
import { allCells } from '../../shared/games/lawns/yard/cell.ts';
import { cellsOf } from '../../shared/games/lawns/yard/lawn.ts';
import type { Figure, Settings } from './benchmark.ts';
import { meanOf, missesOn, onUniform, wins } from './lawns/duels.ts';
import { layouts } from './lawns/layouts.ts';
import { missesToClear, TargetYard } from './lawns/target-yard.ts';
import { winRate } from './matches.ts';

/** What knowing how expert lays out its lawns is worth to an opponent who places at random. */
export function* run({ quick }: Settings): Iterable<Figure> {
  const games = quick ? 200 : 2000;
  const yards = layouts.expert.first(games);
  const expertsOwn = onUniform.expert.first(games);

  const cells = yards.flatMap((layout) => layout.flatMap(cellsOf));
  const most = Math.max(
    ...allCells(GOOSE).map((cell) => cells.filter((other) => other === cell).length),
  );
  yield { name: 'layouts with lawn on the likeliest cell', value: (100 * most) / games, unit: '%' };

  // With a smaller penalty the shooter tries the open field sooner, where expert's singles tend to be.
  for (const penalty of [0.2, 0.1, 0]) {
    const wary = missesOn(layouts.expert, waryShooter(0.95, penalty)).first(games);
    yield meanOf(`misses of a shooter who expects the rim, penalty ${penalty}`, wary);
    yield winRate('expert beats that shooter', wins(expertsOwn, wary), { atLeast: 50 });
  }

  // An upper bound: no study of expert's habits could tell more than where the long lawns are.
  const random = seeded(4);
  const shown = yards.map((layout) => {
    const yard = new TargetYard(layout);
    for (const cell of layout.filter(({ length }) => length > 1).flatMap(cellsOf))
      yard.fire([cell]);
    return missesToClear(yard, shooters.expert, random);
  });
  yield meanOf('misses of a shooter who is shown the long lawns', shown);
  yield winRate('expert beats that shooter', wins(expertsOwn, shown));
}
