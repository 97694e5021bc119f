import { at } from '../../engine/core/lists.ts';
import type { Outcome, Seat } from '../../engine/core/rules.ts';
import { hitPointsOf, mechsOf, rivalOf, SEATS } from './board.ts';
import { ACTION_POINTS, MOST_QUIET_TURNS, MOST_TURNS, SMOKES } from './constants.ts';
import { fieldOf } from './map/field.ts';
import type { Mech, MechsEvent, MechsOptions, MechsSeat, MechsState, Struck } from './types.ts';

export function setUp(options: MechsOptions): MechsState {
  const mechs = SEATS.flatMap((seat) =>
    at(fieldOf(options.map).starts, seat)
      .slice(0, options.mechs)
      .map((tile, index) => ({
        id: seat * options.mechs + index + 1,
        seat,
        tile,
        hitPoints: options.hitPoints,
        actionPoints: 0,
        hasMoved: false,
        smokes: SMOKES,
        reactionPoints: 0,
        reaction: null,
      })),
  );
  const start = { mover: null, turn: 0, lastStrike: 0, stopped: null, isRevealed: false };
  return { options, mechs, smoke: [], ...start };
}

export function apply(state: MechsState, event: MechsEvent): MechsState {
  switch (event.type) {
    case 'turn':
      return beginTurn(state, event.seat);
    case 'moved': {
      const tile = at(event.path, event.path.length - 1);
      return acting(state, event.mech, () => ({ tile, hasMoved: true }));
    }
    case 'struck':
      return afterStrike(acting({ ...state, lastStrike: state.turn }, event.mech), event);
    case 'smoked': {
      const smoke = [...state.smoke, { seat: event.seat, at: event.at }];
      return acting({ ...state, smoke }, event.mech, ({ smokes }) => ({ smokes: smokes - 1 }));
    }
    case 'prepared':
      return changing(state, event.mech, () => ({ reaction: event.reaction, reactionPoints: 0 }));
    case 'unprepared':
      return changing(state, event.mech, () => ({ reaction: null, reactionPoints: 1 }));
    case 'stopped':
      return { ...state, stopped: event.reason };
    case 'revealed':
      return { ...state, isRevealed: true };
  }
}

export const lastTurnOf = ({ lastStrike }: MechsState) =>
  Math.min(MOST_TURNS, lastStrike + MOST_QUIET_TURNS);

export function outcome(state: MechsState): Outcome | null {
  const beaten = SEATS.find((seat) => mechsOf(state, seat).length === 0);
  if (beaten !== undefined) return { winners: [rivalOf(beaten)], reason: 'destroyed' };
  if (!state.stopped) return null;
  const isAhead = (seat: Seat) => hitPointsOf(state, seat) > hitPointsOf(state, rivalOf(seat));
  return { winners: SEATS.filter(isAhead), reason: state.stopped };
}

export const waitingFor = (state: MechsState): Seat[] =>
  state.mover === null || outcome(state) ? [] : [state.mover];

type Change = (mech: Mech) => Partial<Mech>;

function changing(state: MechsState, id: number, change: Change): MechsState {
  const mechs = state.mechs.map((mech) => (mech.id === id ? { ...mech, ...change(mech) } : mech));
  return { ...state, mechs };
}

/** A change that costs the mech an action point. */
const acting = (state: MechsState, id: number, change?: Change) =>
  changing(state, id, (mech) => ({ ...change?.(mech), actionPoints: mech.actionPoints - 1 }));

function beginTurn(state: MechsState, mover: MechsSeat): MechsState {
  const mechs = state.mechs.map((mech) =>
    mech.seat === mover
      ? { ...mech, hasMoved: false, actionPoints: ACTION_POINTS, reactionPoints: 1, reaction: null }
      : { ...mech, hasMoved: false, actionPoints: 0, reactionPoints: 0 },
  );
  const smoke = state.smoke.filter(({ seat }) => seat !== mover);
  return { ...state, mechs, smoke, mover, turn: state.turn + 1 };
}

function afterStrike(state: MechsState, strike: Struck): MechsState {
  const { target, result, reaction, damage, destroyed } = strike;
  const reacted = changing(state, target, (mech) => ({
    reaction: reaction ? null : mech.reaction,
    tile: result === 'dodged' && reaction?.type === 'dodge' ? reaction.to : mech.tile,
  }));
  const victim = result === 'countered' ? strike.mech : target;
  const hurt = changing(reacted, victim, ({ hitPoints }) => ({ hitPoints: hitPoints - damage }));
  return { ...hurt, mechs: hurt.mechs.filter(({ id }) => id !== destroyed) };
}
