import { safeJson, safeText } from '../terminal/safe-text.ts';
import { nameOf } from './seats.ts';
import type { TerminalView } from './terminal-view.ts';

/** The data itself, a field a line. */
export const plainView: TerminalView = {
  draw: ({ view }) => fieldsOf(view).join('\n'),
  tell: (event, game) => plainEvent(event, (seat) => nameOf(game, seat)),
};

const fieldsOf = (data: object) =>
  Object.entries(data).map(([name, value]) => `${safeText(name)}: ${safeJson(value)}`);

/** "move (from: 3, to: 5)". */
export function plainMove({ type, ...fields }: { type: string }): string {
  const details = fieldsOf(fields).join(', ');
  return details ? `${type} (${details})` : type;
}

function plainEvent(
  { number, seat, ...event }: { type: string; number: number; seat?: unknown },
  nameAt: (seat: number) => string,
): string {
  return typeof seat === 'number' ? `${nameAt(seat)}: ${plainMove(event)}` : plainMove(event);
}
