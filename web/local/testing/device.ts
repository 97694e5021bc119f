import 'fake-indexeddb/auto';
import { expose, wrap } from 'comlink';
import { onTestFinished } from 'vitest';
import { seeded } from '../../../shared/engine/core/random.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { LocalGames } from '../games.ts';
import { createReferee } from '../referee.ts';
import { GameStore } from '../store.ts';

/** A tab, with a referee of its own behind a real message channel. All tabs share one IndexedDB. */
export function aTab({ seed = 1, onmoved } = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(createReferee(seeded(seed)), port1);
  const store = new GameStore();
  const games = new LocalGames({
    store,
    referee: async () => wrap(port2),
    say: async (sentence) => inEnglish(sentence),
    onmoved,
  });
  return { games, store };
}

/** The status and the code of the error that a call fails with. */
export const failureOf = (call) =>
  call.then(
    () => 'no failure',
    ({ status, code }) => [status, code],
  );
