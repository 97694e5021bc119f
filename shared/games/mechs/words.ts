import { at } from '../../engine/core/lists.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { message, type Actor, type Message } from '../../messages/message.ts';
import { MOST_QUIET_TURNS, MOST_TURNS, type Style } from './constants.ts';
import type { MechsEvent, MechsMove, MechsView, Reaction, Struck } from './types.ts';

interface Standing {
  view: MechsView;
  status: string;
}

type Subject = Actor & { mech: number };

export const STOPS = {
  standoff: message('mechs.log.standoff', { turns: MOST_QUIET_TURNS / 2 }),
  'turn-limit': message('mechs.log.turnLimit', { turns: MOST_TURNS / 2 }),
};

export const styleName = (style: Style) => message(`mechs.styles.${style}`);

/** The parameters of any sentence about this dodge. */
export const dodgeParams = ({ styles, to }: { styles: Style[]; to: string }) => ({
  styles: { or: styles.map(styleName) },
  to,
});

/** What a mech has set. Once the game is over it will do nothing more. */
export const readinessInWords = (reaction: Reaction, over: boolean) =>
  reaction.type === 'dodge'
    ? message('mechs.mech.dodge', { over, ...dodgeParams(reaction) })
    : message('mechs.mech.counter', { over, style: styleName(reaction.style) });

export function moveInWords(move: MechsMove): Message {
  if (move.type === 'end') return message('mechs.moves.end');
  const { mech } = move;
  switch (move.type) {
    case 'move':
      return message('mechs.moves.move', { mech, to: move.to });
    case 'strike':
      return message('mechs.moves.strike', {
        mech,
        target: move.target,
        style: styleName(move.style),
      });
    case 'smoke':
      return message('mechs.moves.smoke', { mech, at: move.at });
    case 'dodge':
      return message('mechs.moves.dodge', { mech, ...dodgeParams(move) });
    case 'counter':
      return message('mechs.moves.counter', { mech, style: styleName(move.style) });
  }
}

/**
 * Null for an event that is not worth a sentence. A line stays on show after its event, so it is
 * worded for the game as it stands `now`.
 */
export function eventInWords(
  event: MechsEvent,
  now: Standing,
  actorAt: (seat: Seat) => Actor,
): Message | null {
  if (event.type === 'stopped') return STOPS[event.reason];
  if (!('mech' in event)) return null;
  const subject = { ...actorAt(event.seat), mech: event.mech };
  switch (event.type) {
    case 'moved': {
      const { path } = event;
      return message('mechs.log.moved', {
        ...subject,
        from: at(path, 0),
        to: at(path, path.length - 1),
      });
    }
    case 'struck':
      return strikeInWords(event, subject);
    case 'smoked':
      return message('mechs.log.smoked', { ...subject, at: event.at });
    case 'prepared':
      return reactionInWords(event.reaction, subject, hasLapsed(event, now));
    case 'unprepared':
      return message('mechs.log.unprepared', subject);
  }
}

function reactionInWords(reaction: Reaction, subject: Subject, isLapsed: boolean): Message {
  if (reaction.type === 'dodge') {
    const key = isLapsed ? 'mechs.log.dodgeLapsed' : 'mechs.log.willDodge';
    return message(key, { ...subject, ...dodgeParams(reaction) });
  }
  const key = isLapsed ? 'mechs.log.counterLapsed' : 'mechs.log.willCounter';
  return message(key, { ...subject, style: styleName(reaction.style) });
}

const signatureOf = (reaction: Reaction) =>
  reaction.type === 'dodge' ? [...reaction.styles, reaction.to].join() : reaction.style;

function hasLapsed(set: { mech: number; reaction: Reaction }, { view, status }: Standing): boolean {
  const mech = view.mechs.find(({ id }) => id === set.mech);
  if (!mech || status !== 'active') return true;
  // A review tells of a reaction as it is set, beside a view from which it is still a secret.
  if (mech.reactionPoints === null) return false;
  return !mech.reaction || signatureOf(mech.reaction) !== signatureOf(set.reaction);
}

function strikeInWords(event: Struck, subject: Subject): Message {
  const { target, result, reaction, damage, destroyed = 'none' } = event;
  const strike = { ...subject, target, style: styleName(event.style) };
  const harm = { ...strike, damage, destroyed };
  if (result === 'countered') return message('mechs.log.countered', harm);
  if (reaction?.type !== 'dodge') return message('mechs.log.hit', harm);
  return result === 'dodged'
    ? message('mechs.log.dodged', { ...strike, to: reaction.to })
    : message('mechs.log.dodgeBlocked', harm);
}
