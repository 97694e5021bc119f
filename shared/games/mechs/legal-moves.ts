import type { Seat } from '../../engine/core/rules.ts';
import { enemiesBeside, isInSmokeRange, mechsOf, reachOf, type Board } from './board.ts';
import { STYLES, stylesBut } from './constants.ts';
import { fieldOf, sidesOf, type Field } from './map/field.ts';
import { waitingFor } from './state.ts';
import type { Mech, MechsMove, MechsState } from './types.ts';

export function legalMoves(state: MechsState, seat: Seat): MechsMove[] {
  if (!waitingFor(state).includes(seat)) return [];
  const field = fieldOf(state.options.map);
  const ofMechs = mechsOf(state, seat).flatMap((mech) => [
    ...(mech.actionPoints ? actionsOf(field, state, mech) : []),
    ...(mech.reactionPoints ? reactionsOf(field, mech) : []),
  ]);
  return [...ofMechs, { type: 'end' }];
}

function actionsOf(field: Field, board: Board, actor: Mech): MechsMove[] {
  const mech = actor.id;
  const goals = actor.hasMoved ? [] : [...reachOf(field, board, actor).keys()];
  const centres = actor.smokes ? field.tiles.filter((tile) => isInSmokeRange(actor, tile)) : [];
  return [
    ...enemiesBeside(board, actor).flatMap(({ id }) =>
      STYLES.map((style) => ({ type: 'strike', mech, target: id, style }) as const),
    ),
    ...goals.map((to) => ({ type: 'move', mech, to }) as const),
    ...centres.map((at) => ({ type: 'smoke', mech, at }) as const),
  ];
}

const reactionsOf = (field: Field, { id: mech, tile }: Mech): MechsMove[] => [
  ...sidesOf(field, tile).flatMap((to) =>
    STYLES.map((open) => ({ type: 'dodge', mech, styles: stylesBut(open), to }) as const),
  ),
  ...STYLES.map((style) => ({ type: 'counter', mech, style }) as const),
];
