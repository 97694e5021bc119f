import type { GameHint } from '../../../shared/api/routes/records.ts';
import type { TableModel } from '../../games/types.ts';

type AnyTable = Pick<TableModel, 'game'>;

let given = $state.raw<{ table: AnyTable; version: number; hint: GameHint }>();

/** The hint for a board to draw. It lasts until something happens in the game. */
export const hintOn = (table: AnyTable) =>
  given?.table === table && given.version === table.game.version ? given.hint : undefined;

export function showHint(table: AnyTable, version: number, hint: GameHint | undefined) {
  given = hint && { table, version, hint };
}
