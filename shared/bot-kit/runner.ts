import { ApiError, isPassing } from '../api/client/errors.ts';
import type { Client, Game, GameEvent, Move } from '../api/client/index.ts';
import { sleep } from '../api/client/retry.ts';
import { computerMustGoOn, isChallenge, isMyTurn, pollDelayMs } from '../api/turn.ts';
import type { DeclineReason } from '../engine/core/decline-reasons.ts';
import { isLifeEvent } from '../engine/core/position.ts';
import type { Knowledge, Typed } from '../engine/core/rules.ts';
import { acceptsOf, knowsRules, whyDecline, type Terms } from './terms.ts';

/** How long a game is left alone after the strategy has failed in it or passed it over. */
const REST_MS = 60_000;

/** The game has moved on since it was read, by another run or another player. */
const OVERTAKEN = ['stale-game', 'game-over', 'not-your-turn', 'left-game'];

/** It was taken back or answered, there is no room for it yet, or an old server has no `/decline`. */
const CANNOT_ANSWER = [
  'game-over',
  'game-started',
  'seat-taken',
  'too-many-games',
  'no-such-route',
];

/** All that a seat knows, as a built-in computer gets it. */
export interface Question extends Knowledge {
  /** The game's id, for a strategy that keeps notes. */
  game: string;
  kind: string;
  /** When the seat's clock runs out. */
  deadline: string | null;
}

/** The strategy has failed in one game, which must not keep the others waiting. */
export class StrategyFailure extends Error {
  constructor(
    readonly code: string,
    detail: string,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}

export interface Strategy {
  /** A move, or null to leave this game alone. Any error but a `StrategyFailure` ends the run. */
  ask(question: Question): Promise<Typed | null>;
  /** It is asked about no other kinds. Without this, it is asked about every game that it is in. */
  onlyKinds?: string[];
  /** Whether it should take on a game of this kind. */
  plays(kind: string): Promise<boolean>;
}

export type BotEvent =
  | { type: 'accepted'; game: Game }
  | { type: 'declined'; game: Game; reason: DeclineReason }
  | { type: 'moved'; game: Game; move: Move; events: GameEvent[] }
  /** It has a seat in a game that it cannot play. This is told once. */
  | { type: 'left-alone'; game: Game; reason: 'kind' | 'rules' }
  /** These two are tried again after a minute. */
  | { type: 'not-answered' | 'failed'; game: Game; error: Error & { code: string } }
  | { type: 'outage'; error: unknown };

export interface RunnerSettings {
  terms: Terms;
  /** Accepts the challenges and rematches that suit it, and declines the rest. */
  answers: boolean;
  signal?: AbortSignal;
  onEvent: (event: BotEvent) => void;
}

const hasCode = (error: unknown, codes: string[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** Plays a player's games with a strategy. It never resigns, whatever the strategy does. */
export class Runner {
  readonly #restingUntil = new Map<string, number>();
  readonly #leftAlone = new Set<string>();
  #movedAt = Date.now();

  constructor(
    readonly client: Client,
    readonly strategy: Strategy,
    readonly settings: RunnerSettings,
  ) {}

  /** Tells the lobby what it accepts. */
  async announce(kinds: string[]): Promise<void> {
    const { terms, signal } = this.settings;
    await this.client.request('PUT /me/accepts', { body: await acceptsOf(terms, kinds), signal });
  }

  /** Plays until the signal aborts, and retries through outages. */
  async keepPlaying(): Promise<never> {
    for (;;) {
      await this.playWhatWaits().catch((error: unknown) => {
        if (!isPassing(error)) throw error;
        this.settings.onEvent({ type: 'outage', error });
      });
      await sleep(pollDelayMs(Date.now() - this.#movedAt), this.settings.signal);
    }
  }

  /** One pass over the games. `stuck` are those in which no move could be made. */
  async playWhatWaits(): Promise<{ stuck: string[] }> {
    const { answers, signal, onEvent } = this.settings;
    const games: Game[] = [];
    // Unfinished games are listed whole.
    for await (const game of this.client.games({ status: 'unfinished' }, { signal })) {
      games.push(game as Game);
    }

    const stuck: string[] = [];
    for (const game of games) {
      const isResting = (this.#restingUntil.get(game.id) ?? 0) > Date.now();
      const isToAnswer = answers && isChallenge(game);
      if (isResting || !(isToAnswer || isMyTurn(game) || computerMustGoOn(game))) continue;
      try {
        const plays = isToAnswer ? await this.#answer(game) : await this.#canPlay(game);
        if (plays) await this.#playOn(game.id);
      } catch (error) {
        const isOfOneGame =
          error instanceof StrategyFailure || hasCode(error, ['no-such-game', 'server-error']);
        if (!isOfOneGame || signal?.aborted) throw error;
        onEvent({ type: 'failed', game, error });
        this.#rest(game.id);
        stuck.push(game.id);
      }
    }
    return { stuck };
  }

  /** A game in which it has a seat already, as in a league, is played whatever its clock. */
  async #canPlay(game: Game): Promise<boolean> {
    const isItsKind = this.strategy.onlyKinds?.includes(game.kind) ?? true;
    if (isItsKind && (await knowsRules(this.settings.terms, game))) return true;
    if (!this.#leftAlone.has(game.id)) {
      this.settings.onEvent({ type: 'left-alone', game, reason: isItsKind ? 'rules' : 'kind' });
    }
    this.#leftAlone.add(game.id);
    return false;
  }

  /** True if it has accepted. */
  async #answer(challenge: Game): Promise<boolean> {
    const { terms, signal, onEvent } = this.settings;
    const { id, kind } = challenge;
    const reason = (await this.strategy.plays(kind)) ? await whyDecline(terms, challenge) : 'kind';
    try {
      if (reason) {
        const request = { params: { id }, body: { reason }, signal };
        const game = await this.client.request('POST /games/{id}/decline', request);
        onEvent({ type: 'declined', game, reason });
      } else onEvent({ type: 'accepted', game: await this.client.join(id, { signal }) });
      this.#movedAt = Date.now();
      return !reason;
    } catch (error) {
      if (!hasCode(error, CANNOT_ANSWER)) throw error;
      onEvent({ type: 'not-answered', game: challenge, error });
      this.#rest(id);
      return false;
    }
  }

  async #playOn(id: string): Promise<void> {
    const { client } = this;
    const { signal } = this.settings;
    const told = new Map<number, GameEvent[]>();
    for (let etag: string | null = null; ;) {
      const read = await client.pollGame(id, etag, { signal });
      if (!read) throw nonsense("The strategy's move changed nothing.");
      const { game } = read;
      if (!isMyTurn(game) || game.you === null) {
        if (!computerMustGoOn(game)) return;
        await client.continueGame(id, { signal });
        etag = null;
        continue;
      }

      const seat = game.you;
      const events = told.get(seat) ?? [];
      if (events.length < game.version) {
        events.push(...(await client.events(id, events.length, { seat, signal })));
      }
      const move = await this.strategy.ask(questionOf(game, seat, events.slice(0, game.version)));
      if (!move) return this.#rest(id);
      etag = read.etag;
      const caused = await this.#send(game, seat, move as Move, etag ?? undefined);
      told.set(seat, caused[0]?.number === events.length + 1 ? [...events, ...caused] : events);
    }
  }

  /** Sends the move only if the game is still as the strategy saw it, so runs may overlap. */
  async #send({ id }: Game, seat: number, move: Move, ifMatch?: string): Promise<GameEvent[]> {
    const { signal, onEvent } = this.settings;
    try {
      const { events, game } = await this.client.move(id, move, { seat, ifMatch, signal });
      this.#movedAt = Date.now();
      onEvent({ type: 'moved', move, events, game });
      return events;
    } catch (error) {
      if (hasCode(error, OVERTAKEN)) return [];
      if (!(error instanceof ApiError && [400, 409, 413, 422].includes(error.status))) throw error;
      const sent = JSON.stringify(move).slice(0, 200);
      throw nonsense(`The strategy's move ${sent} was refused. ${error.message}`);
    }
  }

  #rest(id: string): void {
    this.#restingUntil.set(id, Date.now() + REST_MS);
  }
}

const nonsense = (detail: string) => new StrategyFailure('strategy-nonsense', detail);

function questionOf(game: Game, seat: number, told: GameEvent[]): Question {
  const { id, kind, options, view, moves = [] } = game;
  const events = told.filter((event) => !isLifeEvent(event)).map(({ number, ...event }) => event);
  const deadline = game.seats[seat]?.deadline ?? null;
  return { game: id, kind, seat, options, view, events, moves, deadline };
}
