import type { Viewer } from '../../engine/core/rules.ts';
import { fieldOf } from './map/field.ts';
import { lastTurnOf } from './state.ts';
import type { MechsEvent, MechsState, MechsView } from './types.ts';

export function view(state: MechsState, viewer: Viewer): MechsView {
  return {
    rows: fieldOf(state.options.map).rows,
    mechs: state.mechs.map((mech) => {
      const isOpen = mech.seat === viewer || state.isRevealed;
      return {
        id: mech.id,
        seat: mech.seat,
        tile: mech.tile,
        hitPoints: mech.hitPoints,
        actionPoints: mech.actionPoints,
        hasMoved: mech.hasMoved,
        smokes: mech.smokes,
        reactionPoints: isOpen ? mech.reactionPoints : null,
        reaction: isOpen ? mech.reaction : null,
      };
    }),
    smoke: state.smoke,
    turn: state.turn,
    lastTurn: lastTurnOf(state),
  };
}

export function tell(event: MechsEvent, viewer: Viewer): MechsEvent | null {
  switch (event.type) {
    case 'prepared':
    case 'unprepared':
      return event.seat === viewer ? event : null;
    case 'turn':
    case 'moved':
    case 'struck':
    case 'smoked':
    case 'stopped':
    case 'revealed':
      return event;
  }
}
