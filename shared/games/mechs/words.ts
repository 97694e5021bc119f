import { inWords } from '../../engine/lists.ts';
import type { Seat } from '../../engine/rules.ts';
import { MOST_QUIET_TURNS, MOST_TURNS } from './numbers.ts';
import type { MechsEvent, MechsMove, Reaction, Struck } from './types.ts';

export const STOPS = {
  standoff: `Nobody struck for ${MOST_QUIET_TURNS / 2} turns each.`,
  'turn-limit': `Both have had ${MOST_TURNS / 2} turns.`,
};

export const reactionInWords = (reaction: Reaction) =>
  reaction.type === 'dodge'
    ? `dodge ${inWords(reaction.styles, 'or')} to ${reaction.to}`
    : `counter ${reaction.style}`;

export function moveInWords(move: MechsMove): string {
  switch (move.type) {
    case 'move':
      return `Mech ${move.mech}: move to ${move.to}`;
    case 'strike':
      return `Mech ${move.mech}: strike ${move.target} ${move.style}`;
    case 'smoke':
      return `Mech ${move.mech}: smoke at ${move.at}`;
    case 'dodge':
    case 'counter':
      return `Mech ${move.mech}: ${reactionInWords(move)}`;
    case 'end':
      return 'End the turn';
  }
}

/** `whose` gives "Your" or "Ann's". Null for an event that is not worth a sentence. */
export function eventInWords(event: MechsEvent, whose: (seat: Seat) => string): string | null {
  if (event.type === 'stopped') return STOPS[event.reason];
  if (!('mech' in event)) return null;
  const subject = `${whose(event.seat)} mech ${event.mech}`;
  switch (event.type) {
    case 'moved':
      return `${subject} moved from ${event.path[0]} to ${event.path.at(-1)}.`;
    case 'struck':
      return `${subject} struck ${event.target} ${event.style}: ${resultInWords(event)}.`;
    case 'smoked':
      return `${subject} threw smoke at ${event.at}.`;
    case 'prepared':
      return `${subject} will ${reactionInWords(event.reaction)}.`;
    case 'unprepared':
      return `${subject} lost its dodge by moving, and may set a reaction again.`;
  }
}

function resultInWords({ result, reaction, damage, destroyed }: Struck): string {
  const harm = `${damage} damage${destroyed ? `, and ${destroyed} is destroyed` : ''}`;
  if (result === 'countered') return `countered, taking ${harm}`;
  if (reaction?.type !== 'dodge') return harm;
  return result === 'dodged' ? `dodged to ${reaction.to}` : `dodge blocked, ${harm}`;
}
