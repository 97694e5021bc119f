import type { Game } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import { variantOf } from '../../../shared/games/lawns/variant.ts';
import { cellName, columnName, pointName } from '../../../shared/games/lawns/yard/cell.ts';
import { cellsMarked, finishingShots, MARK } from '../../../shared/games/lawns/yard/marks.ts';
import { sideBySide } from '../../terminal/columns.ts';
import type { Colors, Screen } from '../../terminal/output.ts';
import { isOnlySeat, nameOf, playerNameIn } from '../seats.ts';
import { targetOf } from './read-move.ts';

const LEGEND = '# lawn  o missed  x bitten  X eaten';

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
  const mayTouch = variantOf(game.options).touching === 'allowed';
  const legend = mayTouch ? LEGEND : `${LEGEND}  ~ surely empty`;
  return [
    drawing,
    phase !== 'placing' && colors.dim(`   ${legend}`),
    ...(mayTouch ? knownLawns(game) : []),
    plan && describePlan(game),
  ]
    .filter(Boolean)
    .join('\n');
}

/** A grid does not show where one lawn ends and the one beside it begins. */
function knownLawns(game: Game<'lawns'>): string[] {
  const lines = game.view.yards.map(({ lawns }, seat) => {
    const which = seat === game.you || game.view.phase === 'over' ? '' : ', eaten';
    return lawns.length > 0 ? `   ${titleOf(game, seat)}${which}: ${lawns.join(' ')}` : '';
  });
  return game.you === 1 ? lines.toReversed() : lines;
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

export function describePlan(game: Game<'lawns'>): string {
  const { plan } = game.view;
  if (!plan) return 'No shots are planned.';
  const finishing = plan.finish ? ', finishing each bitten lawn' : '';
  const paused = plan.paused ? ' Paused after a Bite.' : '';
  return `Planned: ${plan.cells.join(' ') || 'no more cells'}${finishing}.${paused || shortfall(game)}`;
}

/** A plan that cannot fill a salvo fires nothing. */
function shortfall(game: Game<'lawns'>): string {
  const { view, you, options } = game;
  const { salvo } = view.yards[opponentOf(you ?? 0)] ?? {};
  if (!salvo || !view.plan) return '';
  const marks = targetOf(game);
  const obvious = view.plan.finish ? finishingShots(marks, variantOf(options)).map(cellName) : [];
  const ready = new Set([...obvious, ...view.plan.cells]).size;
  const needed = Math.min(salvo, cellsMarked(marks, MARK.unknown).length);
  return ready < needed ? ` Too few for a salvo of ${salvo}.` : '';
}

function titleOf(game: Game<'lawns'>, seat: number): string {
  if (isOnlySeat(game, seat)) return 'Your yard';
  const name = game.yourSeats.includes(seat) ? nameOf(game, seat) : playerNameIn(game, seat);
  return name ? `${name}'s yard` : 'Their yard';
}
