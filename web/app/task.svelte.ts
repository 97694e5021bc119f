import { spendTap } from '../ui/double-tap.ts';
import { explain } from './explain-error.ts';

/** Something that a button asks of the server: one at a time, with its failure put into words. */
export class Task {
  busy = $state(false);
  #words = $state.raw<() => string>();

  get failure() {
    return this.#words?.() ?? '';
  }

  /** Takes a function, so that the words follow a change of language. */
  fail(words: () => string) {
    this.#words = words;
  }

  forgetFailure() {
    this.#words = undefined;
  }

  async run(work: () => Promise<unknown>) {
    if (this.busy) return;
    // The server may answer between the two halves of a double tap.
    spendTap();
    this.busy = true;
    this.forgetFailure();
    try {
      await work();
    } catch (error) {
      this.fail(() => explain(error).advice);
    } finally {
      this.busy = false;
    }
  }
}
