import { ApiError, isPassing } from '../../shared/api/client/errors.ts';
import type { Client, Game, GameEvent, GameSummary, Move } from '../../shared/api/client/index.ts';
import { sleep } from '../../shared/api/client/retry.ts';
import { computerMustGoOn, isMyTurn, pollDelayMs } from '../../shared/api/turn.ts';
import { isLifeEvent } from '../../shared/engine/core/position.ts';
import { allGames } from '../arguments/pick-game.ts';
import { CliError, failureOf, hasCode } from '../errors.ts';
import { houseRulesOf } from '../games/kinds.ts';
import { isChallenge } from '../games/seats.ts';
import { tellAll } from '../games/show.ts';
import { playersOf, statusOf } from '../games/status.ts';
import type { Output } from '../terminal/output.ts';
import { StrategyError, type Question } from './protocol.ts';
import type { Strategy } from './strategy.ts';

/** How long a game is left alone after the strategy has failed in it or passed it over. */
const REST_MS = 60_000;

/** The game has moved on since it was read, by another run or another player. */
const OVERTAKEN = ['stale-game', 'game-over', 'not-your-turn', 'left-game'];

/** The challenge has been taken back, or there is no room for it yet. */
const CANNOT_ACCEPT = ['game-over', 'seat-taken', 'too-many-games'];

export interface BotSettings {
  /** Accepts challenges and rematches. */
  accept?: boolean;
  /** The strategy knows house rules. One that does not would waste its shots in such a game. */
  anyRules?: boolean;
}

/** Plays a player's games with a strategy. It never resigns, whatever the strategy does. */
export class Bot {
  readonly #restingUntil = new Map<string, number>();
  readonly #warnedOf = new Set<string>();
  #movedAt = Date.now();

  constructor(
    readonly client: Client,
    readonly strategy: Strategy,
    readonly out: Output,
    readonly signal: AbortSignal,
    readonly settings: BotSettings = {},
  ) {}

  /** Plays until the signal aborts. Once it has reached the server, it retries through outages. */
  async keepPlaying(): Promise<never> {
    const { name } = await this.client.me({ signal: this.signal });
    if (!this.out.json) this.out.note(`Playing the games of ${name}. Stop with Ctrl-C.`);
    for (;;) {
      await this.playWhatWaits().catch((error: unknown) => {
        if (!isPassing(error)) throw error;
        this.out.fail(failureOf(error));
      });
      await sleep(pollDelayMs(Date.now() - this.#movedAt), this.signal);
    }
  }

  /** One pass over the games. `stuck` are those in which no move could be made. */
  async playWhatWaits(): Promise<{ stuck: string[] }> {
    const stuck: string[] = [];
    for (const game of await allGames(this.client, { status: 'unfinished' }, this.signal)) {
      const isResting = (this.#restingUntil.get(game.id) ?? 0) > Date.now();
      const accepts = this.settings.accept && isChallenge(game);
      if (isResting || !(accepts || isMyTurn(game) || computerMustGoOn(game))) continue;
      if (this.#passesOver(game)) continue;
      try {
        if (accepts && !(await this.#accept(game.id))) continue;
        await this.#playOn(game.id);
      } catch (error) {
        if (!isOfOneGame(error) || this.signal.aborted) throw error;
        const detail = `${game.id}: ${error.message}`;
        this.out.fail(new CliError('strategy', error.code, detail, { game: game.id }));
        this.#rest(game.id);
        stuck.push(game.id);
      }
    }
    return { stuck };
  }

  /** Leaves a game with house rules to its player, and says so once. Its list gives the options. */
  #passesOver(game: GameSummary): boolean {
    const rules = this.settings.anyRules ? null : houseRulesOf(game);
    if (!rules) return false;
    const { id } = game;
    const [state, command] = isChallenge(game)
      ? [
          'The challenge stays open.',
          `Answer it with \`lawns accept ${id}\` or \`lawns decline ${id}\``,
        ]
      : ['The game still waits for you.', `Play it with \`lawns play ${id}\``];
    const detail =
      `${id}: Left alone, because its rules are not the usual ones (${rules.name}). ${state} ` +
      `${command}, or add --any-rules if the strategy can play it.`;
    const warning = `${id} ${state}`;
    if (!this.#warnedOf.has(warning)) {
      this.out.fail(new CliError('notNow', 'house-rules', detail, { game: id }));
    }
    this.#warnedOf.add(warning);
    return true;
  }

  async #accept(id: string): Promise<boolean> {
    try {
      const game = await this.client.join(id, { signal: this.signal });
      this.#movedAt = Date.now();
      this.out.print(
        { accepted: true, game },
        ({ game }) => `${game.id}: Accepted a challenge to play ${playersOf(game)}.`,
      );
      return true;
    } catch (error) {
      if (!hasCode(error, ...CANNOT_ACCEPT)) throw error;
      const { code, message } = failureOf(error);
      this.out.fail(new CliError('notNow', code, `${id}: ${message}`, { game: id }));
      this.#rest(id);
      return false;
    }
  }

  async #playOn(id: string): Promise<void> {
    const { client, signal } = this;
    const told = new Map<number, GameEvent[]>();
    for (let etag: string | null = null; ;) {
      const read = await client.pollGame(id, etag, { signal });
      if (!read) throw new StrategyError('nonsense', "The strategy's move changed nothing.");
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

  /**
   * Sends the move only if the game is still as the strategy saw it, so overlapping runs are safe.
   */
  async #send({ id }: Game, seat: number, move: Move, ifMatch?: string): Promise<GameEvent[]> {
    try {
      const made = await this.client.move(id, move, { seat, ifMatch, signal: this.signal });
      this.#movedAt = Date.now();
      this.out.print({ move, ...made }, ({ events, game }) =>
        [`${game.id}:`, ...tellAll(events, game), isMyTurn(game) ? '' : statusOf(game)]
          .join(' ')
          .trim(),
      );
      return made.events;
    } catch (error) {
      if (hasCode(error, ...OVERTAKEN)) return [];
      if (!(error instanceof ApiError && [400, 409, 413, 422].includes(error.status))) throw error;
      const sent = JSON.stringify(move).slice(0, 200);
      throw new StrategyError(
        'nonsense',
        `The strategy's move ${sent} was refused. ${error.message}`,
      );
    }
  }

  #rest(id: string): void {
    this.#restingUntil.set(id, Date.now() + REST_MS);
  }
}

/** Such a failure must not keep the other games waiting. */
const isOfOneGame = (error: unknown): error is StrategyError | ApiError =>
  error instanceof StrategyError
    ? error.code !== 'strategy-missing'
    : hasCode(error, 'no-such-game', 'server-error');

function questionOf(game: Game, seat: number, told: GameEvent[]): Question {
  const { id, kind, options, view, moves = [] } = game;
  const events = told.filter((event) => !isLifeEvent(event)).map(({ number, ...event }) => event);
  return { game: id, kind, seat, options, view, events, moves };
}
