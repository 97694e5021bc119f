import type { Context } from '../command.ts';

const SCREEN_EVERY_MS = 100;
const LOG_EVERY_MS = 5000;

/** Wraps a stream of things, and reports how many have passed. */
export type Progress = <T>(
  doing: string,
  things: AsyncIterable<T> | Iterable<T>,
  total?: number,
) => AsyncGenerator<T>;

/** On standard error: one line that is redrawn on a screen, and a line now and then in a log. */
export function createProgress({ terminal: { stderr }, out }: Context): Progress {
  return async function* (doing, things, total) {
    if (out.json || total === 0) {
      yield* things;
      return;
    }
    let count = 0;
    let shownAt = performance.now();
    const show = () => {
      const line = `${doing}: ${count}${total === undefined ? '' : ` of ${total}`}`;
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
      shownAt = performance.now();
    };
    try {
      if (stderr.isTTY) show();
      for await (const thing of things) {
        yield thing;
        count++;
        if (performance.now() - shownAt > (stderr.isTTY ? SCREEN_EVERY_MS : LOG_EVERY_MS)) show();
      }
      show();
    } finally {
      if (stderr.isTTY) stderr.write('\n');
    }
  };
}
