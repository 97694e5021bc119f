import { isPassing } from '../../shared/api/client/errors.ts';
import { isOver, type Game, type GameEvent } from '../../shared/api/client/index.ts';
import { computerMustGoOn } from '../../shared/api/turn.ts';
import { hasStatus } from '../app/api.ts';
import { startPoll, type Poll } from '../app/poll.ts';
import { session } from '../app/session/session.svelte.ts';
import { spendTap } from '../ui/double-tap.ts';
import type { Transport, Write } from './transport.ts';

/** A game and its events, kept equal to the server's. Nothing in it is ever guessed. */
export class LiveGame {
  game = $state.raw<Game>();
  events = $state.raw<GameEvent[]>([]);
  /** Why the latest read failed, if it did. */
  readError = $state.raw<unknown>();
  /** Why the latest write failed, until the next one. */
  writeError = $state.raw<unknown>();
  busy = $state(false);

  readonly id: string;
  readonly transport: Transport;
  #link: string | undefined;
  #etag: string | null = null;
  #poll: Poll | undefined;
  /** Counts requests, so that a slow answer cannot undo a later one. */
  #latest = 0;

  constructor(transport: Transport, link?: string) {
    this.id = transport.id;
    this.transport = transport;
    this.#link = link;
  }

  /** Returns the way to stop. */
  start() {
    this.#poll = startPoll(() => this.refresh());
    return () => {
      this.#poll?.stop();
      this.#latest++;
    };
  }

  async refresh() {
    if (this.busy) return;
    const request = ++this.#latest;
    try {
      // The next poll is the retry.
      const reply = await this.transport.poll(this.#etag, { ...this.#options(), retries: 0 });
      if (reply) await this.#accept(request, reply.game, [], reply.etag);
      if (request !== this.#latest) return;
      this.readError = undefined;
      this.#letComputerGoOn();
    } catch (error) {
      if (request !== this.#latest) return;
      session.noticeSignOut(error);
      if (hasStatus(error, 404)) this.#poll?.stop();
      this.readError = error;
    }
  }

  /** Resolves to whether the change is known to be saved. */
  async write(write: Write): Promise<boolean> {
    if (this.busy) return false;
    spendTap();
    const request = ++this.#latest;
    this.busy = true;
    this.writeError = undefined;
    try {
      const reply = await write(this.transport, this.#options());
      if ('game' in reply) await this.#accept(request, reply.game, reply.events);
      else await this.#accept(request, reply);
      this.readError = undefined;
    } catch (error) {
      this.writeError = error;
    }
    this.busy = false;
    // After a failure, the next poll finds out what the server has.
    if (this.writeError) this.#poll?.quicken();
    else if (request === this.#latest) this.#letComputerGoOn();
    return !this.writeError;
  }

  /** Refused if the game has changed, as when another tab has just done the same thing. */
  writeIfUnchanged = (write: Write) =>
    this.write(async (transport, options) => {
      // The ETag is unknown between a write and the next poll.
      const etag = this.#etag ?? (await transport.poll(null, options))?.etag;
      return write(transport, { ...options, ifMatch: etag ?? undefined });
    });

  /** On a device that is passed around: look at the game from another of its seats. */
  sitAt = (seat: number) => this.write((transport) => transport.read({ seat }));

  /** The seat is named, or the server would show the next player's secrets after a move. */
  #options() {
    const hasSeveral = this.game && this.game.yourSeats.length > 1;
    return { link: this.#link, seat: hasSeveral ? (this.game?.you ?? undefined) : undefined };
  }

  async #accept(request: number, game: Game, given: GameEvent[] = [], etag: string | null = null) {
    const known = game.you === this.game?.you ? this.events.slice(0, game.version) : [];
    let events = [...known, ...given];
    if (events.length !== game.version || events.some(({ number }, at) => number !== at + 1)) {
      const options = { link: this.#link, seat: game.you ?? undefined };
      const missing = await this.transport.events(known.length, options);
      events = [...known, ...missing].slice(0, game.version);
    }
    if (request !== this.#latest) return;

    // A write whose answer was lost has shown up after all, or has been overtaken.
    if (events.length > known.length && isPassing(this.writeError)) this.writeError = undefined;
    this.game = game;
    this.events = events;
    this.#etag = etag;
    if (game.you !== null) this.#link = undefined;
    if (isOver(game)) this.#poll?.stop();
    else this.#poll?.quicken();
  }

  #letComputerGoOn() {
    if (this.game && computerMustGoOn(this.game)) {
      void this.write((transport, options) => transport.continueGame(options));
    }
  }
}
