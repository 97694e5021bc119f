import { at } from '../../engine/core/lists.ts';
import { illegal } from '../../engine/core/refusal.ts';
import type { Rules } from '../../engine/core/rules.ts';
import { titles } from '../../messages/en/titles.ts';
import { message } from '../../messages/message.ts';
import { about } from './about.ts';
import { dealNextLevel, decide, legalMoves, moveOf } from './decide.ts';
import { categoryOf } from './difficulty.ts';
import { event, move, options, told, view as viewSchema } from './schemas.ts';
import { apply, outcome, setUp, waitingFor } from './state.ts';
import type { ShapesTypes } from './types.ts';
import { tell, view } from './view.ts';

export const shapes: Rules<ShapesTypes> = {
  ...about,
  title: titles.shapes,
  version: 1,
  // Never reached: four of the longest runs have 204 picks and 9 hints each.
  maxMoves: 900,
  schemas: { options, move, event, told, view: viewSchema },
  refusals: {
    'empty-slot': { reason: 'illegal', meaning: 'There is no figure in this slot.' },
    'ruled-out': { reason: 'illegal', meaning: 'Your hint has ruled this figure out.' },
    'no-hints-left': { reason: 'illegal', meaning: 'You have used every hint of this run.' },
    'hint-not-needed': {
      reason: 'not-now',
      meaning: 'There is only one figure, or this pick has had its hint.',
    },
  },
  checkSetUp: (_, { mostSeatsHeld }) =>
    mostSeatsHeld > 1 ? illegal('bad-opponents', message('shapes.refusals.oneSeat')) : null,
  setUp,
  begin: (state, random) => [dealNextLevel(state, random)],
  decide,
  apply,
  moveOf,
  waitingFor,
  leave: (_, seat) => [{ type: 'withdrew', seat }],
  outcome,
  personalScore: ({ difficulty, runs }, seat) => ({
    category: categoryOf(difficulty),
    score: at(runs, seat).score,
  }),
  reveal: ({ levels }) => [{ type: 'revealed', levels }],
  view,
  tell,
  legalMoves,
};
