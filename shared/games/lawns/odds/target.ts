import type { YardView } from '../types.ts';
import { MARK, marksOf, type Marks } from '../yard/marks.ts';

/** A yard as the one who shoots at it knows it. */
export interface Target {
  marks: Marks;
  /** The lengths of the lawns not yet eaten, longest first. */
  uneaten: readonly number[];
}

/** Leaves out the unbitten lawns that an owner's view shows. */
export const targetOf = (yard: YardView): Target => ({
  marks: marksOf(yard).replaceAll(MARK.lawn, MARK.unknown),
  uneaten: yard.uneaten,
});
