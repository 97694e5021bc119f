import { damageOn, mechOn, type Board } from './board.ts';
import type { Style } from './constants.ts';
import type { Mech, Reaction, Struck } from './types.ts';

export const stylesOf = (reaction: Reaction) =>
  reaction.type === 'dodge' ? reaction.styles : [reaction.style];

/** A strike and whatever answers it are one event, since they happen together. */
export function resolveStrike(board: Board, striker: Mech, target: Mech, style: Style): Struck {
  const { reaction } = target;
  const fired = reaction && stylesOf(reaction).includes(style) ? reaction : null;
  const strike = {
    type: 'struck',
    seat: striker.seat,
    mech: striker.id,
    target: target.id,
    from: striker.tile,
    at: target.tile,
    style,
    ...(fired && { reaction: fired }),
  } as const;

  if (fired?.type === 'counter') return { ...strike, result: 'countered', ...harm(board, striker) };
  if (fired && !mechOn(board, fired.to)) return { ...strike, result: 'dodged', damage: 0 };
  return { ...strike, result: 'hit', ...harm(board, target) };
}

function harm(board: Board, { id, tile, hitPoints }: Mech) {
  const damage = damageOn(board, tile);
  return damage < hitPoints ? { damage } : { damage, destroyed: id };
}
