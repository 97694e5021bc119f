/** Lets only so many jobs use the table at once. */
export class Semaphore {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  enter = () => this.wait('push');

  /** Ahead of the jobs that have yet to begin. */
  comeBack = () => this.wait('unshift');

  leave(): void {
    const next = this.waiting.shift();
    if (next) next();
    else this.free++;
  }

  private async wait(join: 'push' | 'unshift'): Promise<void> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting[join](resolve));
  }
}

/** For one job, whose lane goes to another for as long as it has anything to wait for. */
export function standingAside(lanes: Semaphore) {
  let waits = 0;
  return async <T>(pending: Promise<T>): Promise<T> => {
    if (waits++ === 0) lanes.leave();
    try {
      return await pending;
    } finally {
      if (--waits === 0) await lanes.comeBack();
    }
  };
}

/** For one run, whose jobs would otherwise spoil each other's writes to an item that they share. */
export function takingTurns() {
  const latest = new Map<string, Promise<void>>();
  return (subject: string, work: () => Promise<void>) => {
    const turn = latest.get(subject)?.then(work, work) ?? work();
    latest.set(subject, turn);
    return turn;
  };
}
