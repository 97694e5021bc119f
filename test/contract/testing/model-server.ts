import { onTestFinished } from 'vitest';
import { createClient } from '../../../shared/api/client/index.ts';
import { seeded } from '../../../shared/engine/core/random.ts';
import { startInbox } from '../../soak/model/inbox.ts';
import { Model } from '../../soak/model/model.ts';
import { anApi, ORIGIN } from '../../support/api.ts';
import { LOOPBACK } from '../../support/receiver.ts';

/** A model of the API in this process, where the worker runs only when it is asked to. */
export async function aModel(database, seed) {
  const inbox = await startInbox();
  onTestFinished(inbox.close);
  const dice = diceByStep(() => seed * 1_000_000 + model.actions * 1000 + moves);
  const api = anApi(database, { settings: LOOPBACK, random: dice });
  let moves = 0;

  async function fetch(url, { method, headers, body }) {
    const path = url.replace(`${ORIGIN}/api/v1`, '');
    if (path.includes('/moves')) moves++;
    // The client would take a failed assertion for a broken connection.
    const reply = await api.request(method, path, { headers, raw: body }).catch((error) => ({
      status: 500,
      text: JSON.stringify({ code: 'against-openapi', detail: error.message }),
    }));
    return new Response(reply.text || null, { status: reply.status, headers: reply.headers });
  }

  const model = new Model(
    {
      client: (token) =>
        createClient({ url: ORIGIN, token, fetch, retries: 0, timeoutMs: 300_000 }),
      database,
      inbox,
      now: api.services.now,
      wait: async (ms) => api.wait(ms),
      longestWait: Infinity,
      work: api.work,
    },
    seed,
  );
  return { model, errors: () => api.logs.filter(({ level }) => level === 'error') };
}

/**
 * The worker tends games side by side, in no fixed order. So each change of a game draws afresh
 * from the step's seed, and a run is the same whichever comes first.
 */
function diceByStep(seedNow) {
  let random = null;
  return {
    below(limit) {
      if (!random) queueMicrotask(() => (random = null));
      random ??= seeded(seedNow());
      return random.below(limit);
    },
  };
}
