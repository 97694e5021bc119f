import { at } from '../../engine/core/lists.ts';
import { pick, type Random } from '../../engine/core/random.ts';
import { notYourTurn, Refusal, refuserFor } from '../../engine/core/refusal.ts';
import type { Rules, Seat } from '../../engine/core/rules.ts';
import { message } from '../../messages/message.ts';
import { quote } from '../../text/quote.ts';
import { pointName, readPoint } from '../coordinates.ts';
import { isInSmokeRange, mechOn, mechsOf, reachOf, rivalOf, SEATS } from './board.ts';
import { MOST_TURNS, MOVEMENT, SMOKE_RANGE, STYLES } from './constants.ts';
import { fieldOf, sidesOf } from './map/field.ts';
import { pathTo } from './map/reach.ts';
import { shareASide, type Tile } from './map/tile.ts';
import { lastTurnOf, waitingFor } from './state.ts';
import { resolveStrike } from './strike.ts';
import type { Mech, MechsEvent, MechsMove, MechsState, MoveOf, Reaction } from './types.ts';

export const refusals = {
  'bad-mech': { reason: 'illegal', meaning: 'The mech is not on the board, or on the wrong side.' },
  'bad-tile': { reason: 'illegal', meaning: 'The tile cannot be read, or is off the map.' },
  'bad-styles': { reason: 'illegal', meaning: 'A dodge names two different styles.' },
  'out-of-reach': { reason: 'illegal', meaning: 'The tile or target is too far, or blocked.' },
  'no-smoke': { reason: 'illegal', meaning: 'The mech has used up its smoke.' },
  'no-points': { reason: 'not-now', meaning: 'The mech has no point left for this, this turn.' },
  'already-moved': { reason: 'not-now', meaning: 'The mech has moved in this turn.' },
} satisfies Rules['refusals'];

const refuse = refuserFor(refusals);

type Decision = MechsEvent[] | Refusal;

export const begin = ({ options: { first } }: MechsState, random: Random): MechsEvent[] => [
  { type: 'turn', seat: first === 'random' ? pick(SEATS, random) : first },
];

export function decide(state: MechsState, seat: Seat, move: MechsMove): Decision {
  if (!waitingFor(state).includes(seat)) return notYourTurn();
  if (move.type === 'end') return [endOfTurn(state, seat)];

  // This check comes first, since the points of the other side's mechs are a secret.
  const mech = findMech(state, seat, move.mech, 'mechs.refusals.notYours');
  if (mech instanceof Refusal) return mech;
  const isReaction = move.type === 'dodge' || move.type === 'counter';
  if (!(isReaction ? mech.reactionPoints : mech.actionPoints)) {
    const key = isReaction ? 'mechs.refusals.noReactionPoint' : 'mechs.refusals.noActionPoints';
    return refuse('no-points', message(key, { mech: mech.id }));
  }

  if (move.type === 'strike') return strike(state, mech, move);
  if (move.type === 'counter') return prepare(mech, { type: 'counter', style: move.style });
  const tile = findTile(state, move.type === 'smoke' ? move.at : move.to);
  if (tile instanceof Refusal) return tile;
  if (move.type === 'dodge') return dodge(state, mech, { ...move, to: tile });
  return move.type === 'move' ? walk(state, mech, tile) : smoke(mech, tile);
}

export function moveOf([event]: MechsEvent[]): MechsMove {
  switch (event?.type) {
    case 'moved':
      return { type: 'move', mech: event.mech, to: at(event.path, event.path.length - 1) };
    case 'struck':
      return { type: 'strike', mech: event.mech, target: event.target, style: event.style };
    case 'smoked':
      return { type: 'smoke', mech: event.mech, at: event.at };
    case 'prepared':
      return { ...event.reaction, mech: event.mech };
    default:
      return { type: 'end' };
  }
}

function endOfTurn(state: MechsState, seat: Seat): MechsEvent {
  if (state.turn < lastTurnOf(state)) return { type: 'turn', seat: rivalOf(seat) };
  return { type: 'stopped', reason: state.turn < MOST_TURNS ? 'standoff' : 'turn-limit' };
}

function findMech(
  state: MechsState,
  seat: Seat,
  id: number,
  otherwise: 'mechs.refusals.notYours' | 'mechs.refusals.notEnemy',
): Mech | Refusal {
  const mechs = mechsOf(state, seat);
  const mech = mechs.find((other) => other.id === id);
  if (mech) return mech;
  const ids = mechs.map((other) => other.id);
  return refuse('bad-mech', message(otherwise, { mech: id, choices: { or: ids } }));
}

function findTile({ options }: MechsState, text: string): Tile | Refusal {
  const { sides, tiles } = fieldOf(options.map);
  const point = readPoint(text);
  const tile = point && pointName(point);
  if (tile && sides.has(tile)) return tile;
  const last = at(tiles, tiles.length - 1);
  if (tile) return refuse('bad-tile', message('mechs.refusals.offMap', { tile, last }));
  return refuse('bad-tile', message('mechs.refusals.notATile', { text: quote(text), last }));
}

function walk(state: MechsState, mech: Mech, to: Tile): Decision {
  const { id, seat } = mech;
  if (mech.hasMoved)
    return refuse('already-moved', message('mechs.refusals.alreadyMoved', { mech: id }));
  const field = fieldOf(state.options.map);
  const reach = reachOf(field, state, mech);
  if (!reach.has(to)) {
    const way = { mech: id, to };
    if (mechOn(state, to)) return refuse('out-of-reach', message('mechs.refusals.occupied', way));
    if (!field.costs.has(to)) return refuse('out-of-reach', message('mechs.refusals.wall', way));
    return refuse('out-of-reach', message('mechs.refusals.tooFar', { ...way, most: MOVEMENT }));
  }
  const moved: MechsEvent = { type: 'moved', seat, mech: id, path: pathTo(reach, to) };
  if (mech.reaction?.type !== 'dodge') return [moved];
  return [moved, { type: 'unprepared', seat, mech: id }];
}

function strike(state: MechsState, mech: Mech, move: MoveOf<'strike'>): Decision {
  const target = findMech(state, rivalOf(mech.seat), move.target, 'mechs.refusals.notEnemy');
  if (target instanceof Refusal) return target;
  if (shareASide(mech.tile, target.tile)) return [resolveStrike(state, mech, target, move.style)];
  const blow = { mech: mech.id, from: mech.tile, at: target.tile };
  return refuse('out-of-reach', message('mechs.refusals.notBeside', blow));
}

function smoke(mech: Mech, tile: Tile): Decision {
  const { id, seat } = mech;
  if (mech.smokes === 0) return refuse('no-smoke', message('mechs.refusals.noSmoke', { mech: id }));
  if (isInSmokeRange(mech, tile)) return [{ type: 'smoked', seat, mech: id, at: tile }];
  return refuse(
    'out-of-reach',
    message('mechs.refusals.smokeTooFar', { mech: id, at: tile, most: SMOKE_RANGE }),
  );
}

/** The dodge's tile may be occupied now. That matters only when the dodge fires. */
function dodge({ options }: MechsState, mech: Mech, move: MoveOf<'dodge'>): Decision {
  const styles = STYLES.filter((style) => move.styles.includes(style));
  if (styles.length !== 2) return refuse('bad-styles', message('mechs.refusals.sameStyles'));
  const sides = sidesOf(fieldOf(options.map), mech.tile);
  if (sides.includes(move.to)) return prepare(mech, { type: 'dodge', styles, to: move.to });
  return refuse(
    'out-of-reach',
    message('mechs.refusals.badDodge', { mech: mech.id, choices: { or: sides } }),
  );
}

const prepare = ({ id, seat }: Mech, reaction: Reaction): Decision => [
  { type: 'prepared', seat, mech: id, reaction },
];
