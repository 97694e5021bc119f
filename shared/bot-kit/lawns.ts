// Cells and lawns go by their names here, as in the API: `B7`, `A1-D1`.
import type { Random } from '../engine/core/random.ts';
import * as engine from '../engine/core/refusal.ts';
import type { YardView } from '../games/lawns/types.ts';
import { variantOf, type Variant, type VariantOptions } from '../games/lawns/variant.ts';
import * as cell from '../games/lawns/yard/cell.ts';
import * as lawn from '../games/lawns/yard/lawn.ts';
import * as layout from '../games/lawns/yard/layout.ts';
import * as marks from '../games/lawns/yard/marks.ts';
import * as drawn from '../games/lawns/yard/random-layout.ts';
import { forBots, type Refusal } from './refusal.ts';

export { MARK } from '../games/lawns/yard/marks.ts';
export type { Variant, YardView as Yard };

type Grid = Pick<YardView, 'grid'>;

/** The cells of a yard that show one `MARK`, row by row. */
export const cellsMarked = (yard: Grid, mark: string): string[] =>
  marks.cellsMarked(marks.marksOf(yard), mark).map(cell.cellName);

/** The functions that depend on house rules, for a game with these `options`. */
export function withOptions(options: VariantOptions) {
  const variant = variantOf(options);
  return {
    /** The rules with the preset and the defaults filled in. */
    variant,

    /** The name of a cell in any ordinary spelling: `b 7` is `B7`. */
    parseCell: (text: string): string | Refusal => {
      const parsed = cell.parseCell(text, variant);
      return parsed instanceof engine.Refusal ? forBots(parsed) : cell.cellName(parsed);
    },

    /** The lawns as the server would spell them, or its refusal, with `facts.faults`. */
    parseLayout: (lawns: readonly string[]): string[] | Refusal => {
      const parsed = layout.parseLayout(lawns, variant);
      return parsed instanceof engine.Refusal ? forBots(parsed) : parsed.map(lawn.lawnName);
    },

    /** Drawn evenly from all legal layouts, unless the yard is very crowded. */
    randomLayout: (random: Random): string[] =>
      drawn.randomLayout(variant, random).map(lawn.lawnName),

    /** The cells where a bitten lawn may go on. None if no lawn is half eaten. */
    finishingShots: (yard: Grid): string[] =>
      marks.finishingShots(marks.marksOf(yard), variant).map(cell.cellName),
  };
}

/** The same under the default rules. */
export const { parseCell, parseLayout, randomLayout, finishingShots } = withOptions({});
