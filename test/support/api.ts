import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { createApi } from '../../functions/app.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { realServices } from '../../functions/context.ts';
import { Table } from '../../functions/store/table.ts';
import { update } from '../../functions/store/update.ts';
import { uptimeSlot } from '../../functions/store/uptime.ts';
import { checkReply } from './check-reply.ts';
import { startTestDatabase } from './database.ts';
import { YARD } from './lawns/game.ts';
import { underRole, withKnownItems } from './table-calls.ts';

export const ORIGIN = 'http://lawns.test';

export { YARD };
export const YARD_CELLS = 'A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5 D5 F5 H5 J5'.split(' ');

/** One dynalite for the test file, started before its tests and closed after them. */
export function useDatabase() {
  const embedded = {};
  beforeAll(async () => void Object.assign(embedded, await startTestDatabase()));
  afterAll(() => embedded.close());
  return embedded;
}

/** A fresh one for each test, where the worker or the clock would let tests disturb each other. */
export function useFreshDatabase() {
  const embedded = {};
  beforeEach(async () => void Object.assign(embedded, await startTestDatabase()));
  afterEach(() => embedded.close());
  return embedded;
}

export const refusal = ({ status, body }) => [status, body.code];

/** The API and the worker over a real database, with a clock that only `wait` moves. */
export function anApi(database, { settings, address = '192.0.2.1', ...overrides } = {}) {
  let time = Date.parse('2030-01-01T12:00:00Z');
  const logs = [];
  const used = { api: new Set(), worker: new Set() };
  // These are the worker's. The API's differ only in their role.
  const services = {
    ...realServices(underRole('worker', database, used.worker), { limitsOff: true, ...settings }),
    now: () => time,
    log: (line) => logs.push(line),
    ...overrides,
  };
  const over = (database) => ({ ...services, database: withKnownItems(database) });
  const app = createApi(over(underRole('api', database, used.api)), () => ({
    remote: { address },
  }));

  // Time that `wait` skips is time in which the worker was beating, so the beat must catch up.
  let beatenAt = null;
  let beating;
  function beat() {
    if (beatenAt === time) return beating;
    beatenAt = time;
    return (beating = update(new Table(database), uptimeSlot, (last) => ({
      outages: [],
      madeUpUntil: 0,
      ...last,
      beatAt: time,
    })));
  }

  async function request(method, path, { body, headers, raw } = {}) {
    if (beatenAt !== null) await beat();
    const sent = raw ?? (body === undefined ? undefined : JSON.stringify(body));
    const url = `${ORIGIN}/api/v1${path}`;
    const response = await app.request(url, { method, headers, body: sent, duplex: 'half' });
    const text = await response.text();
    const { status } = response;
    const reply = {
      status,
      headers: response.headers,
      text,
      body: text ? JSON.parse(text) : undefined,
    };
    await checkReply(method, path, reply);
    return reply;
  }

  /** Requests that all carry these headers. */
  function caller(own = {}) {
    const send = (method) => (path, body, headers) =>
      request(method, path, { body, headers: { ...own, ...headers } });
    return {
      get: (path, headers) => send('GET')(path, undefined, headers),
      delete: (path, headers) => send('DELETE')(path, undefined, headers),
      post: send('POST'),
      put: send('PUT'),
      patch: send('PATCH'),
    };
  }

  const withToken = (token) => ({ token, ...caller({ authorization: `Bearer ${token}` }) });

  async function signUp(name, more) {
    const { body } = await request('POST', '/players', { body: { name, ...more } });
    return { ...body.player, ...withToken(body.token) };
  }

  /** Ann has invited Bob, who has yet to join. Ann will shoot first. */
  async function invitedGame({ ann, bob, ...settings } = {}) {
    ann ??= await signUp('Ann');
    bob ??= await signUp('Bob');
    const { body } = await ann.post('/games', { options: { first: 0 }, ...settings });
    return { ann, bob, id: body.id, path: `/games/${body.id}`, invite: body.invite };
  }

  async function joinedGame(settings) {
    const game = await invitedGame(settings);
    await game.bob.post(`${game.path}/join`, { invite: game.invite });
    return game;
  }

  /** Both have placed YARD, and it is Ann's turn. */
  async function runningGame(settings) {
    const game = await joinedGame(settings);
    await game.ann.put(`${game.path}/lawns`, { lawns: YARD });
    await game.bob.put(`${game.path}/lawns`, { lawns: YARD });
    const fire = (player, cell, headers) => player.post(`${game.path}/shots`, { cell }, headers);
    return { ...game, fire };
  }

  return {
    services,
    logs,
    used,
    request,
    caller,
    withToken,
    anonymous: caller(),
    signUp,
    invitedGame,
    joinedGame,
    runningGame,
    wait(ms) {
      beatenAt ??= time;
      time += ms;
    },
    /** Time in which the server is down. */
    async sleep(ms) {
      await beat();
      beatenAt = time += ms;
    },
    work: () => beat().then(() => runWorker(over(services.database))),
  };
}
