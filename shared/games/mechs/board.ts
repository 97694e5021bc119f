import { sum } from '../../engine/analysis/statistics.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { DAMAGE, MOVEMENT, SMOKE_RANGE } from './constants.ts';
import type { Field } from './map/field.ts';
import { reachFrom } from './map/reach.ts';
import { isAround, shareASide, stepsBetween, type Tile } from './map/tile.ts';
import type { Mech, MechsSeat, MechsView } from './types.ts';

/** What a state and a view have in common, so that rules, bots and page ask the same questions. */
export type Board = Pick<MechsView, 'mechs' | 'smoke'>;

export const SEATS = [0, 1] as const;

export const rivalOf = (seat: Seat): MechsSeat => (seat === 0 ? 1 : 0);

export const mechsOf = ({ mechs }: Board, seat: Seat) => mechs.filter((mech) => mech.seat === seat);

export const mechOn = ({ mechs }: Board, tile: Tile) => mechs.find((mech) => mech.tile === tile);

export const hitPointsOf = (board: Board, seat: Seat) =>
  sum(mechsOf(board, seat).map(({ hitPoints }) => hitPoints));

export const isInSmoke = ({ smoke }: Board, tile: Tile) =>
  smoke.some(({ at }) => isAround(at, tile));

export const damageOn = (board: Board, tile: Tile) =>
  isInSmoke(board, tile) ? DAMAGE / 2 : DAMAGE;

export const enemiesBeside = ({ mechs }: Board, { seat, tile }: Pick<Mech, 'seat' | 'tile'>) =>
  mechs.filter((other) => other.seat !== seat && shareASide(other.tile, tile));

export function reachOf(field: Field, { mechs }: Board, mech: Mech) {
  const taken = mechs.map(({ tile }) => tile);
  return reachFrom(field, mech.tile, MOVEMENT, taken);
}

export const isInSmokeRange = (mech: Mech, tile: Tile) =>
  stepsBetween(mech.tile, tile) <= SMOKE_RANGE;
