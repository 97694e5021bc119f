import { isMyTurn, type Game } from '../../../shared/api/client/index.ts';
import { enemiesBeside, mechsOf } from '../../../shared/games/mechs/board.ts';
import { STYLES } from '../../../shared/games/mechs/constants.ts';
import type { MechsMove } from '../../../shared/games/mechs/types.ts';
import { quote } from '../../../shared/text/quote.ts';
import { badMove } from '../../errors.ts';

const FORMS = '1 move C4, 1 strike 3 high, 1 smoke C4, 1 dodge high mid C4, 1 counter low, or end';
/** So that a move can also be typed as it is listed: "Mech 1: dodge high or mid to C4". */
const FILLERS = new Set(['', 'mech', 'to', 'at', 'or', 'and', 'the', 'turn']);

export const hint = (game: Game<'mechs'>) => (isMyTurn(game) ? FORMS : 'nothing until your turn');

/** The words may come in any order. A mech or a target may be left out if there is only one. */
export function readMove(line: string, { view, you }: Game<'mechs'>): MechsMove {
  const words = line.toLowerCase().split(/[\s,:]+/);
  const type = words.find((word) => /^(move|strike|smoke|dodge|counter|end)$/.test(word));
  const styles = STYLES.filter((style) => words.includes(style));
  const ids = words.filter((word) => /^\d$/.test(word)).map(Number);
  const known = [type, ...styles, ...ids.map(String)];
  const tiles = words.filter((word) => !FILLERS.has(word) && !known.includes(word));

  const own = mechsOf(view, you ?? 0);
  const namesOnlyTarget = type === 'strike' && ids.length === 1 && ids[0] !== own[0]?.id;
  const isImplied = own.length === 1 && (ids.length === 0 || namesOnlyTarget);
  const [mech, named, ...surplus] = isImplied ? [own[0]?.id, ...ids] : ids;
  const actor = own.find(({ id }) => id === mech);
  const beside = actor ? enemiesBeside(view, actor) : [];
  const target = named ?? (beside.length === 1 ? beside[0]?.id : undefined);
  const [[style], [tile]] = [styles, tiles];
  const has = (styleCount: number, tileCount: number) =>
    styles.length === styleCount && tiles.length === tileCount && surplus.length === 0;

  if (type === 'end' && has(0, 0) && ids.length === 0) return { type };
  if (mech && type === 'strike' && target && style && has(1, 0))
    return { type, mech, target, style };
  if (mech && named === undefined) {
    if (type === 'move' && tile && has(0, 1)) return { type, mech, to: tile };
    if (type === 'smoke' && tile && has(0, 1)) return { type, mech, at: tile };
    if (type === 'dodge' && tile && has(2, 1)) return { type, mech, styles, to: tile };
    if (type === 'counter' && style && has(1, 0)) return { type, mech, style };
  }
  throw badMove(`${quote(line)} is not a whole move. Type, for example: ${FORMS}.`);
}
