import type { Game } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import type { LawnsView } from '../../../shared/games/lawns/types.ts';
import { columnName, pointName } from '../../../shared/games/lawns/yard/cell.ts';
import { MARK } from '../../../shared/games/lawns/yard/marks.ts';
import { sideBySide } from '../../terminal/columns.ts';
import type { Colors, Screen } from '../../terminal/output.ts';
import { isOnlySeat, nameOf, playerNameIn } from '../seats.ts';

const LEGEND = '# lawn  o missed  x bitten  X eaten  ~ surely empty';

/** Both yards, the viewer's on the left. The marks differ without colour too. */
export function drawYards(game: Game<'lawns'>, { colors, width }: Screen): string {
  const { yards, plan, phase } = game.view;
  const blocks = yards.map(({ grid, lastShots, uneaten, placed }, seat) => [
    colors.bold(`   ${titleOf(game, seat)}`),
    ...drawGrid(grid, colors, lastShots),
    phase === 'placing'
      ? `   ${placed ? 'Placed' : 'Not placed yet'}`
      : `   Left: ${uneaten.join(' ') || 'none'}`,
  ]);
  const drawing = sideBySide(game.you === 1 ? blocks.toReversed() : blocks, width);
  return [drawing, phase !== 'placing' && colors.dim(`   ${LEGEND}`), plan && describePlan(plan)]
    .filter(Boolean)
    .join('\n');
}

export function drawGrid(grid: string[], colors: Colors, latest: string[] = []): string[] {
  const paints: Record<string, (mark: string) => string> = {
    [MARK.lawn]: colors.green,
    [MARK.missed]: colors.cyan,
    [MARK.bitten]: colors.yellow,
    [MARK.eaten]: colors.red,
  };
  const rows = grid.map((marks, row) => {
    const cells = [...marks].map((mark, column) => {
      const painted = (paints[mark] ?? colors.dim)(mark);
      return latest.includes(pointName({ column, row })) ? colors.inverse(painted) : painted;
    });
    return `${String(row + 1).padStart(2)} ${cells.join(' ')}`;
  });
  return [
    `   ${range(grid[0]?.length ?? 0)
      .map(columnName)
      .join(' ')}`,
    ...rows,
  ];
}

export function describePlan(plan: LawnsView['plan']): string {
  if (!plan) return 'No shots are planned.';
  const finishing = plan.finish ? ', finishing each bitten lawn' : '';
  const paused = plan.paused ? ' Paused after a Bite.' : '';
  return `Planned: ${plan.cells.join(' ') || 'no more cells'}${finishing}.${paused}`;
}

function titleOf(game: Game<'lawns'>, seat: number): string {
  if (isOnlySeat(game, seat)) return 'Your yard';
  const name = game.yourSeats.includes(seat) ? nameOf(game, seat) : playerNameIn(game, seat);
  return name ? `${name}'s yard` : 'Their yard';
}
