import type { Move } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { slotName, SLOTS } from '../../../shared/games/shapes/figures.ts';
import { quote } from '../../../shared/messages/english.ts';
import { badMove } from '../../errors.ts';

/** `hint`, or a slot in any ordinary spelling: `B3`, `pick b 3`, `3b`. */
export function readMove(line: string): Move<'shapes'> {
  const plain = line
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^PICK\b|[\s,\p{Pd}]/gu, '');
  if (plain === 'H' || plain === 'HINT') return { type: 'hint' };
  const name = plain.replace(/^(\d+)(\D)$/, '$2$1').replace(/^(\D)0/, '$1');
  const slot = range(SLOTS).map(slotName).indexOf(name);
  if (slot >= 0) return { type: 'pick', slot };
  const detail = `${quote(line)} is not a move. Type a slot from A1 to E6 in Latin letters, or hint.`;
  throw badMove(detail);
}
