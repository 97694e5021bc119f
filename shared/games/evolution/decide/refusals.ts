import { refuserFor } from '../../../engine/core/refusal.ts';
import type { Message } from '../../../messages/message.ts';
import type { Obstacle } from '../types.ts';

export const refusals = {
  'wrong-phase': { reason: 'not-now', meaning: 'The game is waiting for another kind of move.' },
  'main-action-spent': { reason: 'not-now', meaning: 'A turn has one main action.' },
  'must-feed': { reason: 'illegal', meaning: 'The bank has food that your animal can eat.' },
  'no-such-card': { reason: 'illegal', meaning: 'The card is not in your hand, or in the deck.' },
  'bad-animal': { reason: 'illegal', meaning: 'The animal is not on the table, or is not yours.' },
  'bad-trait': { reason: 'illegal', meaning: 'The card cannot be played as this trait, or there.' },
  'cannot-act': { reason: 'illegal', meaning: 'The animal cannot eat, attack, burn or use that.' },
  'bad-target': { reason: 'illegal', meaning: 'The target cannot be attacked or robbed.' },
  'bad-defence': { reason: 'illegal', meaning: 'The animal cannot defend itself in this way.' },
  'bad-order': { reason: 'illegal', meaning: 'The animal takes no such standing order.' },
  'bad-dice': { reason: 'illegal', meaning: 'The roll has too few or too many dice.' },
  'not-sandbox': { reason: 'illegal', meaning: 'Only the sandbox lets you choose cards and dice.' },
} as const;

export const refuse = refuserFor(refusals);

/** "Animal 3 cannot eat: it is hibernating.", if there is an obstacle. */
export const refuseFor = (
  code: keyof typeof refusals,
  why: Obstacle,
  sentence: (why: Message) => Message,
) => why && refuse(code, sentence(why));
