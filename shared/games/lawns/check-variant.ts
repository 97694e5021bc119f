import { illegal, type Refusal } from '../../engine/core/refusal.ts';
import type { Variant } from './variant.ts';
import { hasRoomForLawns } from './yard/random-layout.ts';

/** Refuses house rules that cannot be played together. */
export function checkVariant(variant: Variant): Refusal | null {
  const { width, height, turn, pace } = variant;
  if (turn === 'salvo' && pace === 'race') {
    return illegal('bad-options', 'Salvos cannot be raced. Choose another kind of turn, or take turns.');
  }
  if (hasRoomForLawns(variant)) return null;
  return illegal(
    'bad-options',
    `These lawns do not fit in a yard of ${width} × ${height}, or only in very few ways. Choose a larger yard, or fewer or shorter lawns.`,
  );
}
