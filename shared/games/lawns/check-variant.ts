import { illegal, type Refusal } from '../../engine/core/refusal.ts';
import { message } from '../../messages/message.ts';
import { presetOf, type Variant } from './variant.ts';
import { hasRoomForLawns } from './yard/random-layout.ts';

/** Refuses house rules that cannot be played together. */
export function checkVariant(variant: Variant): Refusal | null {
  const { width, height, turn, pace } = variant;
  if (turn === 'salvo' && pace === 'race') {
    return illegal('bad-options', message('lawnsRefusals.options.racedSalvo'));
  }
  if (presetOf(variant) || hasRoomForLawns(variant)) return null;
  return illegal('bad-options', message('lawnsRefusals.options.noRoom', { width, height }));
}
