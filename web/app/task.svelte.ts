import { spendTap } from '../ui/double-tap.ts';
import { explain } from './explain-error.ts';

/** Something that a button asks of the server: one at a time, with its failure put into words. */
export class Task {
  busy = $state(false);
  failure = $state('');

  async run(work: () => Promise<unknown>) {
    if (this.busy) return;
    // The server may answer between the two halves of a double tap.
    spendTap();
    this.busy = true;
    this.failure = '';
    try {
      await work();
    } catch (error) {
      this.failure = explain(error).advice;
    } finally {
      this.busy = false;
    }
  }
}
