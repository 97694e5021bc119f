import { LRUCache } from 'lru-cache';
import { dataOf, openGame, type Game, type GameData } from '../../shared/engine/core/game.ts';
import { isKind, loadRules } from '../../shared/games/kinds.ts';
import { dueTime } from '../games/due-time.ts';
import { isId } from '../secrets.ts';
import { compress, decompress, Unreadable, type Item, type Key } from './item.ts';
import { dueAttributes } from './due.ts';
import { checksumOf, lobbyAttributes, turnAttributes } from './game-indexes.ts';
import type { StoredGame } from './stored-game.ts';
import type { Table } from './table.ts';
import { load, type Slot } from './update.ts';

type Packed = Omit<StoredGame, 'game'> & { game: Omit<GameData, 'kind' | 'rulesVersion'> };

export const gameKey = (id: string): Key => ({ pk: `game#${id}`, sk: 'game' });

export const gameSlot = (id: string): Slot<StoredGame> => ({
  key: gameKey(id),
  read: unpackGame,
  write: packGame,
});

export const loadGame = async (table: Table, id: string) =>
  isId(id) ? load(table, gameSlot(id)) : undefined;

/**
 * What the latest stored bytes unpacked to. A process that serves a game's next request, as a warm
 * Lambda mostly does, then need not replay its log. What is stored decides, never this.
 */
export class UnpackCache<T> {
  private readonly entries: LRUCache<string, { bytes: Uint8Array; value: T }>;

  constructor(max: number) {
    this.entries = new LRUCache({ max });
  }

  recall(id: string, bytes: Uint8Array): T | undefined {
    const entry = this.entries.get(id);
    return entry && Buffer.compare(entry.bytes, bytes) === 0 ? entry.value : undefined;
  }

  last(id: string): { bytes: Uint8Array; value: T } | undefined {
    return this.entries.get(id);
  }

  note(id: string, bytes: Uint8Array, value: T): T {
    this.entries.set(id, { bytes, value });
    return value;
  }
}

const cache = new UnpackCache<StoredGame>(256);

/** Returns the cached game if its checksum is the one that the index lists, which saves a read. */
export function recallGame(id: string, checksum: string | undefined): Game | undefined {
  const last = checksum === undefined ? undefined : cache.last(gameKey(id).pk);
  return last && checksumOf(last.bytes) === checksum ? last.value.game : undefined;
}

export async function unpackGame(item: Item): Promise<StoredGame> {
  const bytes = item.packed;
  if (!(bytes instanceof Uint8Array)) throw new Unreadable(`${item.pk} holds no game.`);
  const known = cache.recall(item.pk, bytes);
  if (known) return known;

  const kind = String(item.kind);
  if (!isKind(kind)) throw new Unreadable(`${item.pk} is of a kind that this version lacks.`);
  const rules = await loadRules(kind);
  try {
    const packed = decompress(bytes) as Packed;
    const data = { ...packed.game, kind, rulesVersion: Number(item.rulesVersion) };
    return cache.note(item.pk, bytes, { ...packed, game: openGame(rules, data) });
  } catch (cause) {
    throw new Unreadable(`${item.pk} is damaged.`, { cause });
  }
}

/** Compressed whole, because a write is billed by the size of the whole item. */
function packGame(stored: StoredGame): Record<string, unknown> {
  const { kind, rulesVersion, ...game } = dataOf(stored.game);
  const packed: Packed = { ...stored, game };
  const bytes = compress(packed);
  cache.note(gameKey(game.id).pk, bytes, stored);
  return {
    kind,
    rulesVersion,
    packed: bytes,
    ...dueAttributes(game.id, dueTime(stored)),
    ...lobbyAttributes(stored.game),
    ...turnAttributes(stored, bytes),
  };
}
