import { pollDelayMs } from '../../shared/api/turn.ts';

export interface Poll {
  /** Something has happened, so more is likely to: go back to the quickest pace. */
  quicken(): void;
  /** Makes the next check come within a second, whatever the pace. */
  checkSoon(): void;
  stop(): void;
}

const SOON_MS = 1000;

/**
 * Checks now and then again; never while the page is hidden, and at once on return. `pace` gives
 * the time between two checks, or is the shortest time, from which it grows while nothing happens.
 */
export function startPoll(check: () => Promise<void>, pace: number | (() => number)): Poll {
  const listening = new AbortController();
  let livelyAt = performance.now();
  let checkedAt = livelyAt;
  let dueBy = Infinity;
  let underWay = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule() {
    clearTimeout(timer);
    if (underWay > 0 || document.hidden || listening.signal.aborted) return;
    const now = performance.now();
    const pauseMs = typeof pace === 'number' ? Math.max(pollDelayMs(now - livelyAt), pace) : pace();
    timer = setTimeout(run, Math.min(checkedAt + pauseMs, dueBy) - now);
  }

  function run() {
    clearTimeout(timer);
    checkedAt = performance.now();
    dueBy = Infinity;
    underWay++;
    void check().finally(() => {
      underWay--;
      schedule();
    });
  }

  function wake() {
    livelyAt = performance.now();
    if (document.hidden) clearTimeout(timer);
    else run();
  }

  document.addEventListener('visibilitychange', wake, listening);
  window.addEventListener('online', wake, listening);
  run();

  return {
    quicken() {
      livelyAt = performance.now();
      schedule();
    },
    checkSoon() {
      dueBy = Math.min(dueBy, performance.now() + SOON_MS);
      schedule();
    },
    stop() {
      listening.abort();
      clearTimeout(timer);
    },
  };
}
