import type { Seat } from '../../engine/core/rules.ts';
import { inWords } from '../../messages/english.ts';
import { MOST_QUIET_TURNS, MOST_TURNS } from './constants.ts';
import type { MechsEvent, MechsMove, MechsView, Reaction, Struck } from './types.ts';

interface Standing {
  view: MechsView;
  status: string;
}

export const STOPS = {
  standoff: `Nobody struck for ${MOST_QUIET_TURNS / 2} turns each.`,
  'turn-limit': `Both have had ${MOST_TURNS / 2} turns.`,
};

export const reactionInWords = (reaction: Reaction) =>
  reaction.type === 'dodge'
    ? `dodge ${inWords(reaction.styles, 'or')} to ${reaction.to}`
    : `counter ${reaction.style}`;

/** What a mech has set. Once the game is over it will do nothing more. */
export const readinessInWords = (reaction: Reaction, isOver: boolean) =>
  `${isOver ? 'was ready to' : 'will'} ${reactionInWords(reaction)}`;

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

/**
 * Null for an event that is not worth a sentence. `whose` gives "Your" or "Ann's". A line stays on
 * show after its event, so it is worded for the game as it stands `now`.
 */
export function eventInWords(
  event: MechsEvent,
  now: Standing,
  whose: (seat: Seat) => string,
): string | null {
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
    case 'prepared': {
      const reaction = reactionInWords(event.reaction);
      return hasLapsed(event, now)
        ? `${subject} was ready to ${reaction}, but no longer is.`
        : `${subject} will ${reaction}.`;
    }
    case 'unprepared':
      return `${subject} lost its dodge by moving, and got its reaction point back.`;
  }
}

function hasLapsed(set: { mech: number; reaction: Reaction }, { view, status }: Standing): boolean {
  const mech = view.mechs.find(({ id }) => id === set.mech);
  if (!mech || status !== 'active') return true;
  // A review tells of a reaction as it is set, beside a view from which it is still a secret.
  if (mech.reactionPoints === null) return false;
  return !mech.reaction || reactionInWords(mech.reaction) !== reactionInWords(set.reaction);
}

function resultInWords({ result, reaction, damage, destroyed }: Struck): string {
  const harm = `${damage} damage${destroyed ? `, and ${destroyed} is destroyed` : ''}`;
  if (result === 'countered') return `countered, taking ${harm}`;
  if (reaction?.type !== 'dodge') return harm;
  return result === 'dodged' ? `dodged to ${reaction.to}` : `dodge blocked, ${harm}`;
}
