import { at } from '../../../../shared/engine/core/lists.ts';
import type { Variant } from '../../../../shared/games/lawns/variant.ts';
import { pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
import { borderOf, cellsOf, type Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';
import { stored } from '../../../app/stored.ts';

/** A layout in the making: a place for each of the variant's lawns, or null while that lawn is unplaced. */
export type Draft = (Lawn | null)[];

/** A lawn in the hand: which one, and by which of its cells, counted from its top left end. */
export interface Grip {
  index: number;
  step: number;
}

export const emptyDraft = ({ lawns }: Variant): Draft => lawns.map(() => null);

export const placedIn = (draft: Draft) => draft.filter((lawn) => lawn !== null);

export const isDraft = (value: unknown, variant: Variant): value is Draft =>
  Array.isArray(value) &&
  value.length === variant.lawns.length &&
  (value as Draft).every((lawn, index) => lawn === null || lawn.length === variant.lawns[index]);

/** A draft that differs from the layout that the server had, which is `saved`. */
export const unsentDraft = (gameId: string, seat: number) =>
  stored<{ draft: unknown; saved: string }>(`draft:${gameId}:${seat}`);

/** Where lawns overlap, the shortest is on top. */
export function gripAt(draft: Draft, cell: Cell): Grip | null {
  const steps = draft.map((lawn) => (lawn ? cellsOf(lawn).indexOf(cell) : -1));
  const index = steps.findLastIndex((step) => step >= 0);
  return index < 0 ? null : { index, step: at(steps, index) };
}

/** Puts the held cell on `cell`, sliding the lawn back in if it would stick out of the yard. */
export function moved(
  variant: Variant,
  draft: Draft,
  { index, step }: Grip,
  cell: Cell,
  down = !!draft[index]?.down,
) {
  const length = at(variant.lawns, index);
  const { column, row } = pointOf(cell);
  const start = (line: number) =>
    Math.min(Math.max(line - step, 0), (down ? variant.height : variant.width) - length);
  const corner = down ? { column, row: start(row) } : { column: start(column), row };
  return draft.with(index, { ...corner, length, down });
}

/** Turns a lawn about the held cell. */
export function turned(variant: Variant, draft: Draft, grip: Grip): Draft {
  const lawn = draft[grip.index];
  return lawn ? moved(variant, draft, grip, at(cellsOf(lawn), grip.step), !lawn.down) : draft;
}

/** The cells where the lawn with this index may not lie. */
export function forbiddenTo(variant: Variant, draft: Draft, index: number): Cell[] {
  const others = placedIn(draft.with(index, null)).flatMap(cellsOf);
  return [...others, ...borderOf(others, variant)];
}
