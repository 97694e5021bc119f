import { pick } from '../../../engine/core/random.ts';
import type { Conformance } from '../../testing/conformance.ts';
import { withEvents } from '../../testing/twins.ts';
import { opponentOf } from '../state.ts';
import type { LawnsTypes } from '../types.ts';
import { ALL_CELLS, cellName } from '../yard/cell.ts';
import { lawnName } from '../yard/lawn.ts';
import { cellsMarked, MARK, marksOf } from '../yard/marks.ts';
import { randomLayout } from '../yard/random-layout.ts';

const targetCells = ({ seat, view }, mark) =>
  cellsMarked(marksOf(view.yards[opponentOf(seat)]), mark).map(cellName);

const fire = (cell) => ({ type: 'fire', cell });

export const conformance: Conformance<LawnsTypes> = {
  options: [{}, { first: 1 }],
  games: 6,
  pick: (knowledge, random) =>
    knowledge.view.phase === 'placing'
      ? { type: 'place', random: true }
      : fire(pick(targetCells(knowledge, MARK.unknown), random)),
  order: (_knowledge, random) => ({
    type: 'plan',
    cells: [cellName(pick(ALL_CELLS, random))],
    finish: random.below(2) === 0,
  }),
  wrongMoves: (knowledge) => [
    fire('K1'),
    { type: 'place', lawns: ['A1-D1'] },
    knowledge.view.phase === 'placing' ? fire('A1') : { type: 'place', random: true },
    ...[MARK.missed, MARK.bitten, MARK.eaten].flatMap((mark) =>
      targetCells(knowledge, mark).slice(0, 2).map(fire),
    ),
  ],
  // The other layout need not fit the shots so far: nothing that is seen may depend on it at all.
  twin: (game, viewer, random) =>
    withEvents(game, (event) =>
      event.type === 'laid' && event.seat !== viewer
        ? { ...event, lawns: randomLayout(random).map(lawnName) }
        : event,
    ),
};
