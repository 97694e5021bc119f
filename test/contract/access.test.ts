import { expect, test } from 'vitest';
import { useFreshDatabase } from '../support/api.ts';
import { aReceiver } from '../support/receiver.ts';
import { requestFor, ROUTE_KEYS, send, takesSeat } from './testing/requests.ts';
import { ROLES } from './testing/roles.ts';
import { aScene } from './testing/scene.ts';
import { markTable } from './testing/table.ts';

const embedded = useFreshDatabase();

const OK = 'ok';
const all = (outcome, ...roles) => Object.fromEntries(roles.map((role) => [role, outcome]));
const OUTSIDERS = ['spectator', 'stranger', 'otherGamesLink'];
const FOREIGN_COOKIES = all('wrong-origin', 'otherSite', 'otherOrigin');

const ANYONE = all(OK, ...Object.keys(ROLES));
const SIGNED_IN = {
  ...ANYONE,
  ...all('no-token', 'none', 'linkAlone'),
  ...FOREIGN_COOKIES,
  revoked: 'bad-token',
  staleTab: 'wrong-player',
};
const ownerAlone = (code) => ({ ...SIGNED_IN, ...all(code, 'opponent', ...OUTSIDERS) });
const PLAYERS = { ...SIGNED_IN, ...all('no-such-game', ...OUTSIDERS) };
const WATCHERS = { ...PLAYERS, ...all(OK, 'spectator', 'linkAlone') };
/** The outsiders are the very player whom the request names. */
const BLOCKING = { ...SIGNED_IN, ...all('no-such-player', ...OUTSIDERS) };

/** What each role gets when it sends a request that succeeds for Ann. */
const ACCESS = {
  'GET /health': ANYONE,
  'GET /openapi.json': ANYONE,
  'GET /push-key': ANYONE,
  'POST /players': ANYONE,
  'POST /sign-in': ANYONE,
  'GET /session': { ...ANYONE, ...FOREIGN_COOKIES },
  'POST /sign-out': SIGNED_IN,

  'GET /me': SIGNED_IN,
  'PATCH /me': SIGNED_IN,
  'DELETE /me': SIGNED_IN,
  'GET /me/export': SIGNED_IN,
  'PUT /me/holiday': SIGNED_IN,
  'DELETE /me/holiday': SIGNED_IN,
  'POST /me/sign-in-link': SIGNED_IN,
  'POST /me/sign-in-code': SIGNED_IN,
  'GET /me/opponents': SIGNED_IN,
  'GET /me/bests': SIGNED_IN,
  'PUT /me/blocks/{playerId}': BLOCKING,
  'DELETE /me/blocks/{playerId}': BLOCKING,
  'GET /me/tokens': SIGNED_IN,
  'POST /me/tokens': SIGNED_IN,
  'PATCH /me/tokens/{tokenId}': ownerAlone('no-such-token'),
  'DELETE /me/tokens/{tokenId}': ownerAlone('no-such-token'),
  'GET /me/receivers': SIGNED_IN,
  'POST /me/receivers': SIGNED_IN,
  'PATCH /me/receivers/{receiverId}': ownerAlone('no-such-receiver'),
  'DELETE /me/receivers/{receiverId}': ownerAlone('no-such-receiver'),
  'POST /me/receivers/{receiverId}/test': ownerAlone('no-such-receiver'),

  'GET /lobby': SIGNED_IN,
  'GET /games': SIGNED_IN,
  'POST /games': SIGNED_IN,
  'POST /games/import': SIGNED_IN,
  'GET /games/{id}': WATCHERS,
  'GET /games/{id}/events': WATCHERS,
  'GET /games/{id}/visit': WATCHERS,
  'GET /games/{id}/record': WATCHERS,
  'GET /games/{id}/review': WATCHERS,
  'GET /games/{id}/hint': PLAYERS,
  'GET /games/{id}/chat': PLAYERS,
  'POST /games/{id}/chat': PLAYERS,
  'PUT /games/{id}/chat/read': PLAYERS,
  'POST /games/{id}/join': PLAYERS,
  'POST /games/{id}/continue': PLAYERS,
  'POST /games/{id}/cancel': { ...PLAYERS, opponent: 'not-seated' },
  'POST /games/{id}/decline': { ...PLAYERS, opponent: 'own-game' },
  'POST /games/{id}/resign': PLAYERS,
  'POST /games/{id}/rematch': PLAYERS,
  'PUT /games/{id}/watch-link': PLAYERS,
  'DELETE /games/{id}/watch-link': PLAYERS,
  'PUT /games/{id}/lawns': PLAYERS,
  'PUT /games/{id}/plan': PLAYERS,
  'POST /games/{id}/moves': { ...PLAYERS, opponent: 'not-your-turn' },
  'POST /games/{id}/shots': { ...PLAYERS, opponent: 'not-your-turn' },
  'POST /games/{id}/claim': { ...PLAYERS, opponent: 'not-overdue' },
  'POST /games/{id}/extend': { ...PLAYERS, opponent: 'no-clock' },
  'POST /games/{id}/save': ownerAlone('no-such-game'),
};

/** Each role's outcome, with the table put back in between. */
async function outcomesOf(scene, mark, request) {
  const outcomes = {};
  for (const [role, headersOf] of Object.entries(ROLES)) {
    const headers = headersOf(scene, request.game);
    const { status, body } = await send(scene, { ...request, headers });
    const hasWritten = scene.api.logs.at(-1).writes > 0;
    if (hasWritten) await mark.undo();
    outcomes[role] = status < 400 ? OK : body.code + (hasWritten ? ', after a write' : '');
  }
  return outcomes;
}

async function aMarkedScene() {
  const scene = await aScene(embedded.database, await aReceiver());
  return { scene, mark: await markTable(embedded.database) };
}

test('every route has a row', () => {
  expect(Object.keys(ACCESS).sort()).toEqual(ROUTE_KEYS.toSorted());
});

test('every route gives every role what its row says, and writes nothing as it refuses', async () => {
  const { scene, mark } = await aMarkedScene();
  const found = {};
  for (const key of ROUTE_KEYS) found[key] = await outcomesOf(scene, mark, requestFor(key, scene));
  expect(found).toEqual(ACCESS);
});

test('nobody gets the whole of a running game between people', async () => {
  const { scene, mark } = await aMarkedScene();
  const refusals = {
    'GET /games/{id}/record': 'game-not-over',
    'GET /games/{id}/review': 'game-not-over',
    'POST /games/{id}/save': 'not-alone',
  };
  for (const [key, code] of Object.entries(refusals)) {
    const outcomes = await outcomesOf(scene, mark, requestFor(key, scene, scene.games.running));
    expect(outcomes, key).toMatchObject(all(code, 'owner', 'opponent'));
    expect(Object.values(outcomes), key).not.toContain(OK);
  }
});

test("nobody sees or acts from another player's seat", async () => {
  const { scene, mark } = await aMarkedScene();
  for (const key of ROUTE_KEYS.filter(takesSeat)) {
    const request = { ...requestFor(key, scene), query: { seat: 1 } };
    const { opponent, ...others } = await outcomesOf(scene, mark, request);
    expect(others.owner, key).toBe('not-your-seat');
    expect(Object.values(others), key).not.toContain(OK);
  }
});
