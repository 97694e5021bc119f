import { pollDelayMs } from '../../shared/api/turn.ts';

export interface Poll {
  /** Something has happened, so more is likely to: go back to the quickest pace. */
  quicken(): void;
  stop(): void;
}

/** Checks now, then ever less often; never while the page is hidden, and at once on return. */
export function startPoll(check: () => Promise<void>, shortestMs = 0): Poll {
  const listening = new AbortController();
  let livelyAt = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule() {
    clearTimeout(timer);
    if (document.hidden || listening.signal.aborted) return;
    timer = setTimeout(run, Math.max(pollDelayMs(Date.now() - livelyAt), shortestMs));
  }

  function run() {
    clearTimeout(timer);
    void check().finally(schedule);
  }

  function wake() {
    livelyAt = Date.now();
    if (document.hidden) clearTimeout(timer);
    else run();
  }

  document.addEventListener('visibilitychange', wake, listening);
  window.addEventListener('online', wake, listening);
  run();

  return {
    quicken() {
      livelyAt = Date.now();
      schedule();
    },
    stop() {
      listening.abort();
      clearTimeout(timer);
    },
  };
}
