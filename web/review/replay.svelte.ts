import type { Move } from '../../shared/api/client/index.ts';
import { positionsOf, replayed } from '../../shared/api/replayed.ts';
import type { Game as WholeGame } from '../../shared/engine/game.ts';
import { at } from '../../shared/engine/lists.ts';
import { stepsOfMoves } from '../../shared/engine/replay.ts';
import type { ReviewedMove } from '../../shared/engine/review.ts';
import type { Verdict, Viewer } from '../../shared/engine/rules.ts';
import { toldTo } from '../../shared/engine/telling.ts';
import { who } from '../game/names.ts';
import { logOf } from '../game/narrate.ts';
import type { KindPage, Table } from '../games/contract.ts';
import { announce } from '../ui/announcer.svelte.ts';
import type { Opened } from './open.ts';

const refused = () => Promise.resolve(false);

/** A game gone through move by move. To a board it is a table at which nobody can move. */
export class Replay implements Table {
  readonly whole: WholeGame;
  readonly kind: KindPage;
  /** The number of the last move. */
  readonly last: number;
  /** How many moves have been made. */
  at = $state(0);
  viewer = $state<Viewer>(null);
  /** Entry n is about move n + 1. They arrive later than the game, or never. */
  reviewed = $state.raw<ReviewedMove[]>([]);
  /** Boards expect to be told events in order, so one is made afresh after each jump. */
  jumps = $state(0);

  readonly pending = [];
  readonly canMove = false;
  readonly busy = false;
  readonly move = refused;
  readonly write = refused;
  readonly say = announce;

  #positions: WholeGame[];
  #now = $derived.by(() => this.#seenAt(this.at, this.viewer));

  readonly log = $derived.by(() => logOf(this.shown, this.game, this.kind));

  /** What happened at the start, and then at each move. */
  readonly stories = $derived.by(() => {
    let told = 0;
    return this.#positions.map((position, move) => {
      const { game, events } = replayed(position, this.viewer);
      const lines = logOf(events.slice(told), game, this.kind, events);
      told = events.length;
      if (lines.length > 0) return lines.map(({ text }) => text).join(' ');
      if (move === 0) return 'The game begins.';
      // Of all that everyone sees, only the passing of a turn is not worth a sentence in play.
      const isPublic = toldTo(position, null, at(this.#positions, move - 1).log.length).length > 0;
      return `${who(game, this.#moverOf(move))} ${isPublic ? 'ended the turn' : 'moved in secret'}.`;
    });
  });

  constructor({ game, kind }: Opened, viewer: Viewer, move?: number) {
    this.whole = game;
    this.kind = kind;
    this.#positions = positionsOf(game);
    this.last = this.#positions.length - 1;
    this.viewer = viewer;
    this.at = Math.min(move ?? this.last, this.last);
  }

  get game() {
    return this.#now.game;
  }

  get shown() {
    return this.#now.events;
  }

  get replay() {
    return { verdict: this.reviewed[this.at - 1]?.verdict as Verdict<Move> | undefined };
  }

  goTo(move: number) {
    const next = Math.max(0, Math.min(this.last, move));
    if (next !== this.at && next !== this.at + 1) this.jumps++;
    this.at = next;
  }

  #moverOf(move: number) {
    const { log } = this.whole;
    return at(log, at(stepsOfMoves(log), move - 1)).seat ?? 0;
  }

  /** The move that would have been better, named as its player saw the game. */
  betterThan(move: number): string | undefined {
    const { seat = null, verdict } = this.reviewed[move - 1] ?? {};
    if (!verdict?.loss) return undefined;
    return this.kind.nameMove?.(verdict.best as Move, this.#seenAt(move - 1, seat).game);
  }

  #seenAt(move: number, viewer: Viewer) {
    return replayed(at(this.#positions, move), viewer);
  }
}
