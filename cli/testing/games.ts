import { afterAll, beforeAll } from 'vitest';
import { startTestServer } from '../../test/support/local-server.ts';
import { aPlayer } from './user.ts';

export const LAWNS = 'A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5'.split(' ');
export const LAWN_CELLS = 'A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5 D5 F5 H5 J5'.split(' ');

/** One server for a whole test file. Its fields are there once the tests run. */
export function useServer(options) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.close());
  return server;
}

/** Two players in a game of Lawns where Ann shoots first. Unless told, both have placed `LAWNS`. */
export async function aMatch(server, { placed = true } = {}) {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  const { id, inviteUrl } = await ann.client.createGame({ options: { first: 0 } });
  await bob.client.join(inviteUrl);
  if (placed) for (const { client } of [ann, bob]) await client.place(id, { lawns: LAWNS });
  return { ann, bob, id };
}
