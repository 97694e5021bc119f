import { refuserFor } from '../../engine/core/refusal.ts';
import type { Rules } from '../../engine/core/rules.ts';

export const refusals = {
  'bad-mech': { reason: 'illegal', meaning: 'The mech is not on the board, or on the wrong side.' },
  'bad-tile': { reason: 'illegal', meaning: 'The tile cannot be read, or is off the map.' },
  'bad-styles': { reason: 'illegal', meaning: 'A dodge names two different styles.' },
  'out-of-reach': { reason: 'illegal', meaning: 'The tile or target is too far, or blocked.' },
  'no-smoke': { reason: 'illegal', meaning: 'The mech has used up its smoke.' },
  'no-points': { reason: 'not-now', meaning: 'The mech has no point left for this, this turn.' },
  'already-moved': { reason: 'not-now', meaning: 'The mech has moved in this turn.' },
} satisfies Rules['refusals'];

export const refuse = refuserFor(refusals);
