import { ApiError, type Client } from '../../shared/api/client/index.ts';
import { expectThat } from './check.ts';

const LAWNS = 'A1-D1,F1-H1,A3-C3,E3-F3,H3-I3,A5-B5,D5,F5,H5,J5'.split(',');
const REST_OF_GRASS = 'A1,B1,C1,D1,F1,G1,H1,A3,B3,C3,E3,F3,H3,I3,A5,B5,D5,F5,H5'.split(',');
const FIRST_BITE = 'J5';
const BARE_CELL = 'J10';

export interface SmokeGame {
  id: string;
  /** In seat 0, and first to shoot. */
  host: Client;
  guest: Client;
  signal?: AbortSignal;
}

export async function placeLawns({ id, host, guest, signal }: SmokeGame): Promise<void> {
  await host.place(id, { lawns: LAWNS }, { signal });
  const { status, waitingFor } = await guest.place(id, { lawns: LAWNS }, { signal });
  expectThat(
    status === 'active' && waitingFor.join() === '0',
    'Both players have placed their lawns, but the shooting has not begun.',
  );
}

/** Polling must be cheap while nothing happens, and must never be answered from a cache. */
export async function checkPolling({ id, host, guest, signal }: SmokeGame): Promise<void> {
  const etag = (await guest.pollGame(id, null, { signal }))?.etag;
  expectThat(etag, 'The game came without an ETag.');
  // Not `pollGame`, which passes over a game that is sent again with the same ETag.
  const again = await guest.request('GET /games/{id}', {
    params: { id },
    ifNoneMatch: etag,
    signal,
  });
  expectThat(again === undefined, 'An unchanged game was sent again, and not a 304.');

  const { result } = await host.fire(id, BARE_CELL, { signal });
  expectThat(result === 'missed', `A shot at the empty ${BARE_CELL} gave "${result}".`);
  const changed = await guest.pollGame(id, etag, { signal });
  expectThat(changed?.game.waitingFor.join() === '1', 'A move did not reach the other player.');
}

/** A proxy that drops `If-Match` would let a stale tab make a move that its player never saw. */
export async function checkIfMatch({ id, guest, signal }: SmokeGame): Promise<void> {
  const ifMatch = (await guest.pollGame(id, null, { signal }))?.etag ?? undefined;
  const fire = (cell: string) => guest.move(id, { type: 'fire', cell }, { ifMatch, signal });
  await fire(FIRST_BITE);
  const isRefused = await fire(BARE_CELL).then(
    () => false,
    (error: unknown) => {
      if (error instanceof ApiError && error.code === 'stale-game') return true;
      throw error;
    },
  );
  expectThat(isRefused, 'A move with an outdated If-Match was made, and not refused.');
}

export async function playToTheEnd({ id, host, guest, signal }: SmokeGame): Promise<void> {
  for (const cell of REST_OF_GRASS) {
    const { result } = await guest.fire(id, cell, { signal });
    expectThat(result !== 'missed', `A shot at the lawn on ${cell} missed.`);
  }
  const { status, winners } = await host.getGame(id, { signal });
  expectThat(
    status === 'finished' && winners.join() === '1',
    'Every lawn of one yard is eaten, but the other player has not won.',
  );
}
