import type { Terminal } from '../terminal/terminal.ts';

const WIDTH = 30;
const REDRAW_MS = 100;

/** On standard error, and only where a person is watching. */
export function progressBar({ stderr, env }: Terminal, total: number) {
  const isWatched = Boolean(stderr.isTTY) && env.TERM !== 'dumb';
  const draw = (text: string) => isWatched && stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  let drawnAt = -Infinity;
  return {
    step() {
      done++;
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '░');
      draw(`${bar} ${done} of ${total} games`);
    },
    end: () => void draw(''),
  };
}
