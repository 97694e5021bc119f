import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { SvelteMap } from 'svelte/reactivity';
import type { GameSummary } from '../../shared/api/game.ts';
import type { SavedGame } from './saved-game.ts';

/** A game, or the id that it has had on the server since it moved there. Revisions count from 1. */
export type Entry = { id: string; revision: number } & ({ saved: SavedGame } | { movedTo: string });

interface Schema extends DBSchema {
  games: { key: string; value: Entry };
  /** A copy of each game's summary, so that a list reads no record. */
  summaries: { key: string; value: GameSummary };
}

type Work<T> = (database: IDBPDatabase<Schema>) => Promise<T>;

/**
 * The games of this browser, in IndexedDB, which its tabs share. A change that cannot be stored,
 * because storage is full or forbidden, is held in this tab, and the next change tries again.
 */
export class GameStore {
  #unsaved = new SvelteMap<string, { entry: Entry; storedRevision: number }>();
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  #lastWrite = Promise.resolve(true);

  /** The games that would lose moves if this tab were closed. */
  get unsaved(): GameSummary[] {
    return [...this.#unsaved.values()].flatMap(({ entry }) =>
      'saved' in entry ? [entry.saved.summary] : [],
    );
  }

  async read(id: string): Promise<Entry | undefined> {
    return this.#unsaved.get(id)?.entry ?? this.#use((database) => database.get('games', id));
  }

  async list(): Promise<GameSummary[]> {
    const stored = await this.#use((database) => database.getAll('summaries')).catch(() => []);
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...this.unsaved];
  }

  /** Resolves to false, and changes nothing, unless the entry follows the latest revision. */
  write(entry: Entry): Promise<boolean> {
    // In turn, since no transaction guards the games that are held in this tab.
    return (this.#lastWrite = this.#lastWrite.then(() => this.#write(entry)));
  }

  async delete(id: string) {
    const wasNeverStored = this.#unsaved.get(id)?.storedRevision === 0;
    if (!wasNeverStored) await this.#change(id, undefined);
    this.#unsaved.delete(id);
  }

  async #write(entry: Entry) {
    const { id, revision } = entry;
    const held = this.#unsaved.get(id);
    if (held && held.entry.revision !== revision - 1) return false;
    const storedRevision = held?.storedRevision ?? revision - 1;
    const isStored = await this.#change(id, entry, storedRevision).catch(() => null);
    if (isStored === false && !held) return false;
    // If another tab has stored moves of its own meanwhile, neither line of play replaces the other.
    if (isStored) this.#unsaved.delete(id);
    else this.#unsaved.set(id, { entry, storedRevision });
    return true;
  }

  /** One transaction, so that no other tab can write between the check and the change. */
  #change(id: string, entry: Entry | undefined, ifRevision?: number) {
    return this.#use(async (database) => {
      const transaction = database.transaction(['games', 'summaries'], 'readwrite', {
        durability: 'strict',
      });
      const games = transaction.objectStore('games');
      const summaries = transaction.objectStore('summaries');
      async function change() {
        const revision = (await games.get(id))?.revision ?? 0;
        if (ifRevision !== undefined && revision !== ifRevision) return false;
        await (entry ? games.put(entry) : games.delete(id));
        await (entry && 'saved' in entry
          ? summaries.put(entry.saved.summary)
          : summaries.delete(id));
        return true;
      }
      const [isChanged] = await Promise.all([change(), transaction.done]);
      return isChanged;
    });
  }

  /** Safari can lose a connection while the tab sleeps, so a failure is tried again on a new one. */
  #use<T>(work: Work<T>): Promise<T> {
    return this.#useOnce(work).catch(() => this.#useOnce(work));
  }

  async #useOnce<T>(work: Work<T>): Promise<T> {
    const database = await (this.#database ??= this.#open()).catch((error: unknown) => {
      this.#database = undefined;
      throw error;
    });
    return work(database).catch((error: unknown) => {
      this.#close(database);
      throw error;
    });
  }

  async #open() {
    const database = await openDB<Schema>('game-of-lawns', 1, {
      upgrade(database) {
        database.createObjectStore('games', { keyPath: 'id' });
        database.createObjectStore('summaries', { keyPath: 'id' });
      },
      // A later version of the page, in another tab, waits for this before it can upgrade.
      blocking: () => this.#close(database),
      terminated: () => this.#close(database),
    });
    return database;
  }

  #close(database: IDBPDatabase<Schema>) {
    database.close();
    this.#database = undefined;
  }
}
