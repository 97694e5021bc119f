import { range } from '../../../engine/core/lists.ts';
import { pick, shuffled } from '../../../engine/core/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { withEvents } from '../../testing/twins.ts';
import { filledUp, moveAt, targetFor } from '../target.ts';
import type { LawnsTypes } from '../types.ts';
import { variantOf } from '../variant.ts';
import { allCells, cellName } from '../yard/cell.ts';
import { lawnName } from '../yard/lawn.ts';
import { cellsMarked, MARK } from '../yard/marks.ts';
import { anyLayout, lawnsAt } from '../yard/random-layout.ts';
import { LARGEST, randomOptions } from './variants.ts';

const fire = (cell) => ({ type: 'fire', cell });

export const conformance: Conformance<LawnsTypes> = {
  options: [
    {},
    { first: 1, pace: 'race' },
    { preset: 'quick' },
    { preset: 'classic' },
    { preset: 'salvo' },
    { ...LARGEST, turn: 'one-shot', pace: 'race' },
    ...range(4).map(randomOptions),
  ],
  games: 2,
  pick(knowledge, random) {
    if (knowledge.view.phase === 'placing') return { type: 'place', random: true };
    const target = targetFor(knowledge);
    return moveAt(
      target,
      filledUp(target, shuffled(cellsMarked(target.marks, MARK.unknown), random)),
    );
  },
  order: ({ options }, random) => ({
    type: 'plan',
    cells: range(1 + random.below(7)).map(() =>
      cellName(pick(allCells(variantOf(options)), random)),
    ),
    finish: random.below(2) === 0,
  }),
  wrongMoves: (knowledge) => [
    fire('P1'),
    fire(`A${variantOf(knowledge.options).height + 1}`),
    { type: 'salvo', cells: ['A1', 'a1'] },
    { type: 'salvo', cells: [] },
    { type: 'place', lawns: ['A1-G1'] },
    knowledge.view.phase === 'placing' ? fire('A1') : { type: 'place', random: true },
    ...[MARK.missed, MARK.bitten, MARK.eaten].flatMap((mark) =>
      cellsMarked(targetFor(knowledge).marks, mark).slice(0, 2).map(cellName).map(fire),
    ),
  ],
  // The other layout need not fit the shots so far: nothing that is seen may depend on it at all.
  twin: (game, viewer, random) =>
    withEvents(game, (event) =>
      event.type === 'laid' && event.seat !== viewer
        ? { ...event, lawns: lawnsAt(anyLayout(game.state.variant, random)).map(lawnName) }
        : event,
    ),
};
