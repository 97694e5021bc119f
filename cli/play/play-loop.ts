import { isPassing } from '../../shared/api/client/errors.ts';
import { isMyTurn, isOver, type Client, type Game } from '../../shared/api/client/index.ts';
import { sleep } from '../../shared/api/client/retry.ts';
import { computerMustGoOn, pollDelayMs } from '../../shared/api/turn.ts';
import type { Context } from '../command.ts';
import { EXIT, failureOf } from '../errors.ts';
import { terminalViewOf } from '../games/kinds.ts';
import { afterLeaving, wayToLeave } from '../games/leave-game.ts';
import { readMove } from '../games/read-move.ts';
import { showGame } from '../games/show.ts';
import { isYes } from '../terminal/input.ts';
import { Keyboard } from './keyboard.ts';

const RECENT_EVENTS = 4;
const CHANGED = Symbol('changed');

/** The loop of `lawns play`: draw the game, then read a line or wait for a change, and repeat. */
export class PlayLoop {
  readonly #keyboard: Keyboard;
  #game: Game;
  #hasSeat = true;

  constructor(
    readonly context: Context,
    readonly client: Client,
    game: Game,
  ) {
    this.#keyboard = new Keyboard(context.terminal);
    this.#game = game;
  }

  async play(): Promise<void> {
    try {
      await this.#draw();
      while (this.#hasSeat && !isOver(this.#game)) {
        const line = await this.#lineOrChange();
        if (line === null || (line !== CHANGED && /^(q|quit|exit)$/i.test(line))) {
          if (this.context.out.json) return;
          return this.context.out.note(
            `\nThe game is kept. Go on with: lawns play ${this.#game.id}`,
          );
        }
        await this.#step(line).catch((error: unknown) => {
          const failure = failureOf(error);
          if (failure.exitCode === EXIT.signedOut || failure.exitCode === EXIT.failed) throw error;
          this.context.out.fail(failure);
        });
      }
    } finally {
      this.#keyboard.close();
    }
  }

  async #lineOrChange(): Promise<string | null | typeof CHANGED> {
    const done = new AbortController();
    const changed = somethingHappens(this.client, this.#game, done.signal).then(() => CHANGED);
    const listens = this.#keyboard.isPerson || isMyTurn(this.#game);
    try {
      const first = await Promise.race([changed, ...(listens ? [this.#keyboard.peek('> ')] : [])]);
      return first === CHANGED ? CHANGED : await this.#keyboard.take();
    } finally {
      done.abort();
    }
  }

  async #step(line: string | typeof CHANGED): Promise<void> {
    const { client, context } = this;
    const { id, you } = this.#game;
    const seat = you ?? undefined;
    const typed = line === CHANGED ? '' : line.replace(/^(\?|help)$/i, '');
    if (/^resign$/i.test(typed)) {
      const { warning, leave } = wayToLeave(client, this.#game);
      if (!isYes(await this.#keyboard.take(`${warning} Go on? [y/N] `))) return;
      const left = await leave();
      this.#hasSeat = left.status !== 'waiting';
      if (!this.#hasSeat) {
        return context.out.print({ events: [], game: left }, ({ game }) => afterLeaving(game));
      }
    } else if (typed) {
      await client.move(id, await readMove(typed, this.#game, context.terminal), { seat });
    }

    const game = await client.getGame(id);
    if (game.you !== you && !isOver(game)) await this.#handOver(game);
    this.#game = game;
    await this.#draw();
  }

  /** With several people at one screen, neither may see what the other does. */
  async #handOver({ you }: Game): Promise<void> {
    if (!this.#keyboard.isPerson) return;
    this.#game = await this.client.getGame(this.#game.id, { seat: this.#game.you ?? undefined });
    await this.#draw();
    await this.#keyboard.take('Press Enter to hide your side. ');
    this.context.out.clearScreen();
    await this.#keyboard.take(`Seat ${you}: press Enter when only you can see the screen. `);
  }

  async #draw(): Promise<void> {
    const { id, you, version } = this.#game;
    const wanted = terminalViewOf(this.#game).recentEvents?.(this.#game) ?? 0;
    const after = Math.max(version - Math.max(wanted, RECENT_EVENTS), 0);
    const events = await this.client.events(id, after, { seat: you ?? undefined });
    const { out } = this.context;
    out.clearScreen();
    out.print({ events, game: this.#game }, ({ events, game }, screen) =>
      [
        showGame(game, screen, events),
        ...(isOver(game) ? [] : [screen.colors.dim(hintFor(game))]),
      ].join('\n'),
    );
  }
}

function hintFor(game: Game): string {
  const moves = terminalViewOf(game).hint?.(game) ?? (isMyTurn(game) ? "a move's number" : null);
  return `Type ${moves ? `${moves}; or ` : ''}resign or quit.`;
}

/** Resolves when anything happens in the game, on anyone's turn. It retries through outages. */
async function somethingHappens(client: Client, game: Game, signal: AbortSignal) {
  const options = { seat: game.you ?? undefined, signal };
  const since = Date.now();
  let etag: string | null = null;
  for (;;) {
    try {
      if (computerMustGoOn(game)) return void (await client.continueGame(game.id, options));
      await sleep(pollDelayMs(Date.now() - since), signal);
      const read = await client.pollGame(game.id, etag, options);
      if (read && read.game.version !== game.version) return;
      etag = read?.etag ?? etag;
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
  }
}
