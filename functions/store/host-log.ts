import type { HostAct } from '../../shared/api/routes/reports.ts';
import { playerPartition } from './players.ts';
import { positionInTime, timelineAttributes } from './timeline.ts';
import { plainSlot } from './update.ts';

/** An entry in the log. It holds ids alone, so it can outlive the players whom it names. */
export interface StoredAct extends Pick<HostAct, 'id' | 'type' | 'gameId' | 'sharedGames'> {
  at: number;
  /** Null for `lawns admin`. */
  hostId: string | null;
  playerIds: string[];
  /** A hash of the request, by which a repeat is known. */
  request?: string;
  /** The act has been carried out, and its players have been told. */
  isDone?: true;
}

export type ActWords = Pick<HostAct, 'reason' | 'oldName' | 'newName'>;

/** A player's copy of an entry. It has the names and the reason, which are deleted with them. */
export type OwnAct = StoredAct & ActWords;

export const HOST_LOG = 'host-log';
export const OWN_ACTS = 'host-act#';

export const actSlot = (id: string) =>
  plainSlot<StoredAct>({ pk: `host-act#${id}`, sk: 'host-act' }, (act) =>
    timelineAttributes(HOST_LOG, act),
  );

export const ownActSlot = (playerId: string, act: StoredAct) =>
  plainSlot<OwnAct>({ pk: playerPartition(playerId), sk: OWN_ACTS + positionInTime(act) });
