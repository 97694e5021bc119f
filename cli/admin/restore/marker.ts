import type { Key } from '../../../functions/store/item.ts';
import { plainSlot } from '../../../functions/store/update.ts';

/** There while a restore is under way, so that the next try knows whose work it finds. */
export const markerSlot = plainSlot<{ backupId: string }>({ pk: 'server', sk: 'restore' });

export const isMarker = ({ pk, sk }: Key) => pk === markerSlot.key.pk && sk === markerSlot.key.sk;
