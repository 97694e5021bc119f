import type { Rules } from '../../engine/core/rules.ts';
import { titles } from '../../messages/en/titles.ts';
import { about } from './about.ts';
import { hitPointsOf } from './board.ts';
import { bots } from './bots/index.ts';
import { begin, decide, moveOf, refusals } from './decide.ts';
import { legalMoves } from './legal-moves.ts';
import { event, move, options, view as viewSchema } from './schemas.ts';
import { apply, outcome, setUp, waitingFor } from './state.ts';
import type { MechsTypes } from './types.ts';
import { tell, view } from './view.ts';

export const mechs: Rules<MechsTypes> = {
  ...about,
  title: titles.mechs,
  version: 1,
  // Never reached: each of 120 turns holds at most two actions and two reactions a mech, and its end.
  maxMoves: 1600,
  schemas: { options, move, event, told: event, view: viewSchema },
  refusals,
  setUp,
  begin,
  decide,
  apply,
  moveOf,
  waitingFor,
  outcome,
  reveal: () => [{ type: 'revealed' }],
  view,
  tell,
  legalMoves,
  bots,
  tally: { name: 'hit points', count: hitPointsOf },
};
