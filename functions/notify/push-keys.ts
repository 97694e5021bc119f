import type { Context } from '../context.ts';
import { plainSlot, update } from '../store/update.ts';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const slot = plainSlot<PushKeys>({ pk: 'server', sk: 'push-keys' });

/**
 * Made on first use: of two that race, one write wins and the other reads it. Read each time,
 * since a restore replaces them under a running server.
 */
export const pushKeys = ({ table }: Context): Promise<PushKeys> =>
  update(table, slot, async (stored) => stored ?? (await import('web-push')).generateVAPIDKeys());
