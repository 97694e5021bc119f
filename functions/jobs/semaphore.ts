/** Limits how many jobs use the table at once. Each holds a slot while it runs. */
export class Semaphore {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  acquire = () => this.wait('push');

  /** For a job that has begun, which goes ahead of those that have not. */
  reacquire = () => this.wait('unshift');

  release(): void {
    const next = this.waiting.shift();
    if (next) next();
    else this.free++;
  }

  private async wait(join: 'push' | 'unshift'): Promise<void> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting[join](resolve));
  }
}

/** Gives one job a function that releases its slot while it waits for anything. */
export function releasingWhileWaiting(slots: Semaphore) {
  let waits = 0;
  return async <T>(pending: Promise<T>): Promise<T> => {
    if (waits++ === 0) slots.release();
    try {
      return await pending;
    } finally {
      if (--waits === 0) await slots.reacquire();
    }
  };
}

/** Runs work on one subject in order, so that jobs do not spoil each other's conditional writes. */
export function queueBySubject() {
  const latest = new Map<string, Promise<unknown>>();
  return <T>(subject: string, work: () => Promise<T>): Promise<T> => {
    const turn = latest.get(subject)?.then(work, work) ?? work();
    latest.set(subject, turn);
    return turn.finally(() => latest.get(subject) === turn && latest.delete(subject));
  };
}
