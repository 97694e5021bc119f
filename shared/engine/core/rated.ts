import { message } from '../../messages/message.ts';
import type { Holder } from './game.ts';
import { illegal, type Refusal } from './refusal.ts';
import type { Rules } from './rules.ts';

// A rating measures unaided play, one against one.

const refuse = (cause: 'practice' | 'hints' | 'seats' | 'computer' | 'sharedDevice') =>
  illegal('cannot-be-rated', message(`problems.rated.${cause}`));

export function checkRatedOptions(rules: Rules, options: unknown): Refusal | null {
  if (rules.isPractice?.(options)) return refuse('practice');
  return rules.advisor?.allowedBy?.(options) ? refuse('hints') : null;
}

export function checkRatedHolders(holders: Holder[]): Refusal | null {
  const [first, second] = holders;
  if (!first || !second || holders.length > 2) return refuse('seats');
  if (first.type === 'bot' || second.type === 'bot') return refuse('computer');
  return 'id' in first && 'id' in second && first.id === second.id ? refuse('sharedDevice') : null;
}
