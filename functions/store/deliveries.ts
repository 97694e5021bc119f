import type { QueuedNotice } from '../notify/notice.ts';
import { dueAttributes } from './due.ts';
import { plainSlot } from './update.ts';

/** One notice that one receiver has yet to take. */
export interface Delivery {
  id: string;
  notice: QueuedNotice;
  receiverId: string;
  /** How many have begun so far. */
  attempts: number;
  dueAt: number;
}

export const deliverySlot = (id: string) =>
  plainSlot<Delivery>({ pk: `delivery#${id}`, sk: 'delivery' }, ({ dueAt }) =>
    dueAttributes(id, dueAt),
  );
