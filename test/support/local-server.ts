import { startServer } from '../../cli/server/server.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { seeded } from '../../shared/engine/core/random.ts';

/** A real local server on a free port, with its data in memory, seeded dice and no rate limits. */
export async function startTestServer({ settings, ...options } = {}) {
  const server = await startServer({
    port: 0,
    settings: { limitsOff: true, ...settings },
    ...options,
  });
  server.services.random = seeded(1);
  return {
    ...server,
    async signUp(name, clientOptions) {
      const { player, token } = await createClient({ url: server.url }).createPlayer({ name });
      return {
        ...player,
        token,
        client: createClient({ url: server.url, token, ...clientOptions }),
      };
    },
  };
}
