import { HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import type { Context } from '../context.ts';
import { hashOf } from '../secrets.ts';
import { TABLE } from '../store/definition.ts';
import { plainSlot, update } from '../store/update.ts';
import type { Notice } from './notice.ts';

interface Sent {
  noticeId: string;
  at: number;
}

/** It spans a few runs of the worker, and is shorter than the shortest turn. */
const TOGETHER_MS = 3 * MINUTE;

/** A league's games begin together, so a player who stays away runs out of time in all at once. */
export const comesInBursts = ({ type, game }: Notice) =>
  game.leagueId !== undefined &&
  (type === 'reminder' || (type === 'ended' && game.reason === 'timeout' && game.result !== 'won'));

/** Whether this closely follows another of its type, which has sent the player to their league. */
export async function followsAnother({ table }: Context, notice: Notice): Promise<boolean> {
  if (!comesInBursts(notice)) return false;
  const { id, type, playerId, at, game } = notice;
  const slot = plainSlot<Sent>(
    { pk: `limit#${hashOf(`${playerId} ${game.leagueId} ${type}`)}`, sk: 'league-reminder' },
    (sent) => ({ [TABLE.ttlAttribute]: Math.ceil((sent.at + HOUR) / 1000) }),
  );
  const sent = await update(table, slot, (last) =>
    last && Math.abs(at - last.at) < TOGETHER_MS ? last : { noticeId: id, at },
  );
  return sent.noticeId !== id;
}
