import { loadPart } from '../../app/upgrade.ts';
import { kindNamed } from '../../games/kinds.ts';
import type { KindEntry, KindSetUp } from '../../games/types.ts';

export type OfferedKind = KindEntry & KindSetUp & { name: string };

/** Null for a kind that this page cannot set up. */
export async function loadOfferedKind(name: string): Promise<OfferedKind | null> {
  const entry = kindNamed(name);
  if (!entry) return null;
  return { name, ...entry, ...(await loadPart(entry.loadSetUp)).default };
}
