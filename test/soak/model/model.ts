import { deepStrictEqual, fail } from 'node:assert';
import { listDue } from '../../../functions/store/due.ts';
import { loadGame } from '../../../functions/store/games.ts';
import { Table } from '../../../functions/store/table.ts';
import { ApiError, type Game, type Move } from '../../../shared/api/client/index.ts';
import { computerMustGoOn } from '../../../shared/api/turn.ts';
import { seeded, type Random } from '../../../shared/engine/core/random.ts';
import { compare, learn } from './compare.ts';
import type { ExpectedGame, Player } from './expected-game.ts';
import { ExpectedNotices } from './notices.ts';
import type { Passkey } from './passkeys.ts';
import type { Server } from './server.ts';

const MOST_WORKER_RUNS = 100;

/** A group of players and their games, as they should be after all that was done. */
export class Model {
  readonly random: Random;
  readonly table: Table;
  readonly notices: ExpectedNotices;
  /** Includes deleted players. */
  readonly everyone: Player[] = [];
  games: ExpectedGame[] = [];
  /** Includes those that no longer work. */
  readonly passkeys: Passkey[] = [];
  /** The ids of games of which nothing is expected. */
  readonly damaged = new Set<string>();
  /** Names and chat lines that must be nowhere once the worker has run. */
  readonly erased = new Set<string>();
  /** A well-formed move of each kind, to try where no move is legal. */
  readonly lastMoves = new Map<string, Move>();
  /** What was done, a line for each action. */
  readonly trace: string[] = [];
  /** How often each outcome came up, to show that a run was not idle. */
  readonly outcomes = new Map<string, number>();
  actions = 0;
  private texts = 0;

  constructor(
    readonly server: Server,
    readonly seed: number,
  ) {
    this.random = seeded(seed);
    this.table = new Table(server.database);
    this.notices = new ExpectedNotices(server.inbox);
  }

  get players() {
    return this.everyone.filter(({ deleted }) => !deleted);
  }

  get now() {
    return this.server.now();
  }

  oneIn(chances: number) {
    return this.random.below(chances) === 0;
  }

  /** A name or a chat line that can be searched for, since no other is like it. */
  newText(word: 'Goose' | 'Honk') {
    return `${word} ${this.seed}-${++this.texts}`;
  }

  erasedIn(text: string) {
    return (text.match(/(Goose|Honk) \d+-\d+/g) ?? []).filter((found) => this.erased.has(found));
  }

  /** For a game that was damaged on purpose. */
  forget(id: string) {
    this.damaged.add(id);
    this.games = this.games.filter((game) => game.id !== id);
  }

  begin(action: string) {
    this.actions++;
    this.trace.push(action);
    this.notices.beginAction();
  }

  count(outcome: string) {
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + 1);
  }

  /** A request must be refused with this code or, given none, succeed. */
  async expect<T>(what: string, request: Promise<T>, refusal?: string | false) {
    const answer = await request.catch((error: unknown) => {
      if (error instanceof ApiError) return error;
      throw error;
    });
    const isRefused = answer instanceof ApiError;
    const [actual, expected] = [isRefused ? answer.code : 'done', refusal || 'done'];
    const detail = isRefused ? ` ${answer.message}` : '';
    deepStrictEqual(actual, expected, `${what}: expected ${expected}, got ${actual}.${detail}`);
    this.count(`${what}: ${actual}`);
    return isRefused ? undefined : answer;
  }

  /** Compares an answer with the game as expected. `isActor`: it answers their own write. */
  async see(game: ExpectedGame, shown: Game, viewer: Player, isActor = true): Promise<void> {
    if (computerMustGoOn(shown)) {
      return this.see(game, (await viewer.client.continueGame(game.id)).game, viewer);
    }
    // Computers and standing orders move unasked, and some moves are told to nobody else.
    if (game.rulesHaveActed && !game.hasMoves) {
      const stored = await loadGame(this.table, game.id);
      game.hasMoves = stored?.game.log.some(({ seat }) => seat !== undefined) ?? false;
    }
    learn(game, shown, this.now);
    try {
      compare(game, shown, viewer);
    } catch (error) {
      fail(`${viewer.name} is shown ${game.rules.kind} ${game.id} wrongly. ${String(error)}`);
    }
    game.awaitsWorker = false;
    this.notices.update(game, this.now, isActor ? viewer : undefined);
  }

  /** Reads a game as one of its players, if any is left, and compares it. */
  async look(game: ExpectedGame) {
    const [viewer] = game.players;
    if (viewer) await this.see(game, await viewer.client.getGame(game.id), viewer, false);
    else this.notices.update(game, this.now);
  }

  /** Runs the worker until it has nothing left to do for this group, and checks what it did. */
  async work() {
    for (let runs = 0; ; runs++) {
      const due = await this.dueItems();
      if (due.length === 0) break;
      if (runs === MOST_WORKER_RUNS) fail(`The worker never finishes ${due.join(', ')}.`);
      await this.server.work();
    }
    for (const player of this.everyone) {
      player.staleNames = [];
      player.hasNewLooks = false;
    }
    for (const game of this.games) if (game.awaitsWorker) await this.look(game);
    for (const { type } of this.notices.check(this.games, this.now)) this.count(`notice: ${type}`);
  }

  private async dueItems() {
    const own = new Set([...this.games, ...this.everyone].map(({ id }) => id));
    const due = await listDue(this.table, this.now);
    return due.map(({ pk }) => pk).filter((pk) => own.has(pk.split('#')[1] ?? ''));
  }
}
