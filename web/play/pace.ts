import { pollDelayMs } from '../../shared/api/turn.ts';
import { MINUTE } from '../../shared/engine/clocks/time.ts';

const QUICK_MS = 1000;
/** About as long as it takes to open a game, see what happened and choose a move. */
const AWAY_MS = 8000;
/** A script has no page open, so it counts as being there for this long after its move. */
const AFTER_A_MOVE_MS = 30_000;
/** How long a player may think without touching anything. A forgotten tab must not count. */
const ATTENTION_MS = 5 * MINUTE;

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'];

/** How often a game is polled: each second while another player is there, and otherwise seldom. */
export class Pace {
  /** Another player has the game open. */
  isAnyoneThere = false;

  #activeAt = performance.now();
  #othersMovedAt = -Infinity;

  /** Whether the others should be told that this player is there. */
  get isHere() {
    return !document.hidden && this.#idleMs < ATTENTION_MS;
  }

  /** `isFailing` tries again sooner, so that an error leaves the screen once its cause is gone. */
  pauseMs(isFailing: boolean) {
    const slowingMs = pollDelayMs(this.#idleMs);
    if (isFailing) return slowingMs;
    const hasJustMoved = performance.now() - this.#othersMovedAt < AFTER_A_MOVE_MS;
    return this.isAnyoneThere || hasJustMoved ? QUICK_MS : Math.max(slowingMs, AWAY_MS);
  }

  /** Somebody else has changed the game, which also gives this player something to think about. */
  noteMove() {
    this.#activeAt = this.#othersMovedAt = performance.now();
  }

  watchPlayer(onactive: () => void, signal: AbortSignal) {
    const notice = () => {
      this.#activeAt = performance.now();
      onactive();
    };
    for (const type of SIGNS_OF_LIFE) {
      addEventListener(type, notice, { signal, capture: true, passive: true });
    }
  }

  get #idleMs() {
    return performance.now() - this.#activeAt;
  }
}
