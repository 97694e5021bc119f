import { at } from '../../engine/core/lists.ts';
import type { Rules } from '../../engine/core/rules.ts';
import { titles } from '../../messages/en/titles.ts';
import { about } from './about.ts';
import { bots } from './bots/index.ts';
import { checkVariant } from './check-variant.ts';
import { decide, moveOf } from './decide.ts';
import { advisor } from './odds/advisor.ts';
import { orders } from './orders.ts';
import * as schemas from './schemas.ts';
import { apply, hasCleared, isRacing, opponentOf, outcome, setUp, waitingFor } from './state.ts';
import type { LawnsTypes } from './types.ts';
import { PRESET_NAMES, presetOf, variantOf } from './variant.ts';
import { tell, view } from './view.ts';
import { cellsMarked, MARK } from './yard/marks.ts';

export const lawns: Rules<LawnsTypes> = {
  ...about,
  title: titles.lawns,
  version: 1,
  // Never reached: no cell is shot twice.
  maxMoves: 500,
  schemas: {
    options: schemas.options,
    move: schemas.move,
    event: schemas.event,
    told: schemas.event,
    view: schemas.view,
  },
  refusals: {
    'already-shot': { reason: 'not-now', meaning: 'You fired at this cell before: see `result`.' },
    'lawns-fixed': { reason: 'not-now', meaning: 'Shooting has begun, so the layout is final.' },
    'bad-cell': { reason: 'illegal', meaning: 'The cell cannot be read, or is off the yard.' },
    'bad-layout': { reason: 'illegal', meaning: 'The layout is not legal: see `faults`.' },
    'bad-salvo': {
      reason: 'illegal',
      meaning:
        'The salvo repeats a cell, has not the `allowed` number of them, or is fired in a game without salvos.',
    },
    'plan-too-long': { reason: 'illegal', meaning: 'A plan holds at most 20 cells.' },
  },
  checkSetUp: (options) => checkVariant(variantOf(options)),
  // A race takes two sittings, where turns take dozens. Salvos cannot be raced.
  leagueDefaults: (options) => (variantOf(options).turn === 'salvo' ? {} : { pace: 'race' }),
  houseRules: {
    names: [...PRESET_NAMES.filter((name) => name !== 'goose'), 'own'],
    // A race is none of them: its shots are chosen just as in turn.
    nameOf(options) {
      const name = presetOf(variantOf(options)) ?? 'own';
      return name === 'goose' ? null : name;
    },
  },
  setUp,
  decide,
  apply,
  moveOf,
  waitingFor,
  mayMoveEarly: isRacing,
  outcome,
  reveal: () => [{ type: 'revealed' }],
  view,
  tell,
  orders,
  bots,
  advisor,
  tally: {
    name: 'misses',
    count: ({ yards }, seat) => cellsMarked(at(yards, opponentOf(seat)).marks, MARK.missed).length,
    // Whoever has not cleared the yard would have missed more.
    category: (state, seat) => (hasCleared(state, seat) && presetOf(state.variant)) || null,
  },
};
