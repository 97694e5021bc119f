import type { Key } from '../../../shared/messages/message.ts';
import { loadPart } from '../../app/upgrade.ts';
import { kindNamed } from '../../games/kinds.ts';
import type { KindEntry, KindSetUp } from '../../games/types.ts';
import { t } from '../../language/t.ts';

export type OfferedKind = KindEntry & KindSetUp & { name: string };

/** Null for a kind that this page cannot set up. */
export async function loadOfferedKind(name: string): Promise<OfferedKind | null> {
  const entry = kindNamed(name);
  if (!entry) return null;
  const setUp = await loadPart(entry.loadSetUp, { unreachable: 'notDownloaded' });
  return { name, ...entry, ...setUp.default };
}

/** How the computer plays at this level. */
export const levelBlurb = (kind: string, level: string) =>
  t({ key: `levels.${kind}.${level}` as Key });
