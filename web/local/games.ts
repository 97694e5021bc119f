import type { Remote } from 'comlink';
import type { CommonCalls } from '../../shared/api/client/common-calls.ts';
import { ApiError, type GameCallOptions } from '../../shared/api/client/index.ts';
import { statusOfRefusal } from '../../shared/api/route.ts';
import type { InputOf, QueryOf } from '../../shared/api/routes/index.ts';
import type { ReviewedMove } from '../../shared/engine/analysis/review.ts';
import type { Refusal } from '../../shared/engine/core/refusal.ts';
import type { GameRecord } from '../../shared/engine/records/schema.ts';
import { message, type Message } from '../../shared/messages/message.ts';
import type { Transport } from '../play/transport.ts';
import { LOCAL_ENDING } from './id.ts';
import type { Referee } from './referee.ts';
import type { Owner, SavedGame } from './saved-game.ts';
import type { GameStore } from './store.ts';

interface Parts {
  store: GameStore;
  /** Starts the referee, if it is not running. */
  referee: () => Promise<Remote<Referee>>;
  /** A sentence in the player's language. */
  say: (sentence: Message) => Promise<string>;
  /** A game that was asked for has moved to the server. */
  onmoved?: (id: string, serverId: string) => void;
}

type Changing = (referee: Remote<Referee>, saved: SavedGame) => ReturnType<Referee['move']>;

/** The games on this device. They answer and fail as the server's do, with an `ApiError`. */
export class LocalGames {
  #parts: Parts;
  #store: GameStore;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#store = parts.store;
  }

  /** Resolves to the new game's id, as does `playOn`. */
  create = (owner: Owner, request: InputOf<'POST /games'>) =>
    this.#add((referee, id) => referee.create(id, owner, asJson(request)));

  playOn = (owner: Owner, record: GameRecord, from: QueryOf<'POST /games/import'>) =>
    this.#add((referee, id) => referee.playOn(id, owner, asJson(record), from));

  /** The record of an ended game. */
  record = (id: string) => this.#askAbout(id, (referee, saved) => referee.record(saved));

  review = (id: string, begun: ReviewedMove[]) =>
    this.#askAbout(id, (referee, saved) => referee.review(saved, begun));

  /** The record as it is stored, which needs no referee and so cannot be refused. */
  storedRecord = async (id: string) => (await this.#load(id)).saved.record;

  transport(id: string): Transport {
    /** The revision that this tab last showed. A move is meant for that one and no other. */
    let seen: number | undefined;

    const show = async ({ seat }: GameCallOptions = {}) => {
      const { saved, revision } = await this.#load(id);
      const shown = await this.#ask((referee) => referee.show(saved, seat));
      return { ...shown, revision };
    };

    const change = async (make: Changing, meantFor?: string) => {
      for (;;) {
        const { saved, revision } = await this.#load(id);
        if (meantFor !== undefined && meantFor !== etagOf(revision)) throw await this.#stale();
        const made = await this.#ask((referee) => make(referee, saved));
        const next = made.saved && { id, revision: revision + 1, saved: made.saved };
        if (next && !(await this.#store.write(next))) continue;
        seen = next?.revision ?? revision;
        return made.change;
      }
    };

    const asSeen = ({ ifMatch }: GameCallOptions) => ifMatch ?? (seen ? etagOf(seen) : undefined);

    return {
      id,
      async read(options) {
        const { game, revision } = await show(options);
        seen = revision;
        return game;
      },
      visit: async ({ after, seat: named }, known, { seat = named }) => {
        const tagOf = (revision: number) => `${etagOf(revision)} ${seat}`;
        if (known && known === tagOf((await this.#load(id)).revision)) return null;
        const { game, events, revision } = await show({ seat });
        seen = Math.max(seen ?? 0, revision);
        const etag = etagOf(revision);
        const visit = { game, etag, events: events.slice(after), present: [], unreadChat: [] };
        return { visit, etag: tagOf(revision) };
      },
      events: async (after, options) => (await show(options)).events.slice(after),
      move: (move, options) =>
        change(
          (referee, saved) => referee.move(saved, options.seat, asJson(move)),
          asSeen(options),
        ),
      // Two tabs may both ask for this, and it does no harm.
      continueGame: ({ seat, ifMatch }) =>
        change((referee, saved) => referee.continueGame(saved, seat), ifMatch),
      async resign(options) {
        const resign: Changing = (referee, saved) => referee.resign(saved, options.seat);
        return (await change(resign, asSeen(options))).game;
      },
      hint: (seat) => this.#askAbout(id, (referee, saved) => referee.hint(saved, seat)),
      save: () => this.#askAbout(id, (referee, saved) => referee.save(saved)),
      rematch: async () => {
        const { saved } = await this.#load(id);
        return { id: await this.#add((referee, newId) => referee.rematch(newId, saved)) };
      },
    };
  }

  /** Resolves to the game's id on the server. Asked twice, in any tabs, it makes one game. */
  async moveToServer(id: string, api: CommonCalls): Promise<string> {
    const entry = await this.#read(id);
    if ('movedTo' in entry) return entry.movedTo;
    const { revision, saved } = entry;
    const request = { body: saved.record, idempotencyKey: `${id} ${revision}` };
    const { id: movedTo } = await api.request('POST /games/import', request);
    if (await this.#store.write({ id, revision: revision + 1, movedTo })) return movedTo;

    const latest = await this.#store.read(id);
    if (!latest || ('movedTo' in latest && latest.movedTo === movedTo)) return movedTo;
    // Another tab has played on meanwhile, so the copy lacks a move. It is practice, and costs nothing.
    await api.resign(movedTo).catch(() => {});
    throw await this.#stale();
  }

  async #add(make: (referee: Remote<Referee>, id: string) => Promise<SavedGame>) {
    const id = newId();
    await this.#store.write({ id, revision: 1, saved: await this.#ask((one) => make(one, id)) });
    return id;
  }

  async #read(id: string) {
    const entry = await this.#store.read(id).catch(async () => {
      throw await this.#error(422, 'unreadable', message('local.errors.unreadable'));
    });
    if (!entry) throw await this.#error(404, 'not-on-device', message('local.errors.notHere'));
    return entry;
  }

  async #load(id: string) {
    const entry = await this.#read(id);
    if ('saved' in entry) return entry;
    this.#parts.onmoved?.(id, entry.movedTo);
    throw await this.#error(404, 'moved', message('local.errors.moved'));
  }

  async #askAbout<T>(id: string, ask: (referee: Remote<Referee>, saved: SavedGame) => Promise<T>) {
    const { saved } = await this.#load(id);
    return this.#ask((referee) => ask(referee, saved));
  }

  async #ask<T>(ask: (referee: Remote<Referee>) => Promise<T>): Promise<T> {
    const referee = await this.#parts.referee();
    return ask(referee).catch(async (thrown: Error | Refusal) => {
      if (thrown instanceof Error) throw thrown;
      throw await this.#error(statusOfRefusal(thrown), thrown.code, thrown.message, thrown.facts);
    });
  }

  #stale = () => this.#error(412, 'stale-game', message('shell.errors.staleGame.advice'));

  async #error(status: number, code: string, sentence: Message, facts = {}) {
    const detail = await this.#parts.say(sentence);
    const problem = { type: 'about:blank', title: '', status, code, detail, requestId: '' };
    return new ApiError(status, code, detail, { ...problem, ...sentence, ...facts }, null);
  }
}

const etagOf = (revision: number) => `"${revision}"`;

/** A form's values are Svelte's proxies, which cannot be sent to a worker. */
const asJson = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('') + LOCAL_ENDING;
}
