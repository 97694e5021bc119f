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
const CATS = ['spectator', 'stranger', 'otherGamesLink'];
/** Outside their own routes, a host is a stranger like any other. */
const OUTSIDERS = [...CATS, 'host', 'suspended'];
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
const MEMBERS = { ...SIGNED_IN, ...all('no-such-league', ...OUTSIDERS) };
const LEAGUE_WATCHERS = { ...MEMBERS, ...all(OK, 'spectator', 'linkAlone') };
const ORGANISER = { ...MEMBERS, opponent: 'not-organiser' };
/** Cat is the very player whom the request names. */
const BLOCKING = { ...SIGNED_IN, ...all('no-such-player', ...CATS) };

const READ = all('missing-scope', 'playScope', 'accountScope');
const PLAY = all('missing-scope', 'readScope', 'readScopeAsCookie', 'accountScope');
const ACCOUNT = all('missing-scope', 'readScope', 'readScopeAsCookie', 'playScope');
const SEVERAL_SCOPES = { ...READ, ...PLAY, ...ACCOUNT };

/** Ann is a host too. */
const HOSTS = { ...ownerAlone('not-host'), host: OK };
const HOSTS_READ = { ...HOSTS, ...READ, ...ACCOUNT };
const HOSTS_ACT = { ...HOSTS, ...SEVERAL_SCOPES };

/** What each role gets when it sends a request that succeeds for Ann. */
const ACCESS = {
  'GET /health': ANYONE,
  'GET /openapi.json': ANYONE,
  'GET /push-key': ANYONE,
  'POST /players': ANYONE,
  'POST /sign-in': ANYONE,
  'POST /sign-in/passkey-options': ANYONE,
  'POST /sign-in/passkey': ANYONE,
  'GET /session': { ...ANYONE, ...FOREIGN_COOKIES },
  'POST /sign-out': SIGNED_IN,

  'GET /me': SIGNED_IN,
  'PATCH /me': { ...SIGNED_IN, ...ACCOUNT },
  'DELETE /me': { ...SIGNED_IN, ...ACCOUNT },
  'GET /me/export': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'PUT /me/holiday': { ...SIGNED_IN, ...ACCOUNT },
  'DELETE /me/holiday': { ...SIGNED_IN, ...ACCOUNT },
  'POST /me/sign-in-link': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'POST /me/sign-in-code': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'GET /me/opponents': { ...SIGNED_IN, ...READ },
  'GET /me/bests': { ...SIGNED_IN, ...READ },
  'PUT /me/blocks/{playerId}': { ...BLOCKING, ...ACCOUNT },
  'DELETE /me/blocks/{playerId}': { ...BLOCKING, ...ACCOUNT },
  'GET /me/tokens': { ...SIGNED_IN, ...ACCOUNT },
  // It asks for scopes that the `account` token lacks.
  'POST /me/tokens': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'PATCH /me/tokens/{tokenId}': { ...ownerAlone('no-such-token'), ...ACCOUNT },
  'DELETE /me/tokens/{tokenId}': { ...ownerAlone('no-such-token'), ...ACCOUNT },
  'GET /me/passkeys': { ...SIGNED_IN, ...ACCOUNT },
  'POST /me/passkey-options': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'POST /me/passkeys': { ...ownerAlone('bad-passkey'), ...SEVERAL_SCOPES },
  'PATCH /me/passkeys/{passkeyId}': { ...ownerAlone('no-such-passkey'), ...ACCOUNT },
  'DELETE /me/passkeys/{passkeyId}': { ...ownerAlone('no-such-passkey'), ...ACCOUNT },
  'GET /me/receivers': { ...SIGNED_IN, ...ACCOUNT },
  'POST /me/receivers': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'PATCH /me/receivers/{receiverId}': { ...ownerAlone('no-such-receiver'), ...ACCOUNT },
  'DELETE /me/receivers/{receiverId}': { ...ownerAlone('no-such-receiver'), ...ACCOUNT },
  'POST /me/receivers/{receiverId}/test': { ...ownerAlone('no-such-receiver'), ...ACCOUNT },

  'GET /players': { ...SIGNED_IN, ...READ },
  'GET /players/{id}': { ...SIGNED_IN, ...READ },
  'GET /players/{id}/card': ANYONE,
  'GET /leaderboard': { ...SIGNED_IN, ...READ },

  'POST /leagues': { ...SIGNED_IN, ...PLAY },
  'GET /leagues': { ...SIGNED_IN, ...READ },
  'GET /leagues/{id}': { ...LEAGUE_WATCHERS, ...READ },
  'GET /leagues/{id}/progress': { ...LEAGUE_WATCHERS, ...READ },
  'POST /leagues/{id}/join': { ...MEMBERS, ...PLAY },
  'POST /leagues/{id}/withdraw': { ...MEMBERS, ...PLAY },
  'PATCH /leagues/{id}': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/start': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/cancel': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/extend': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/nudge': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/next-season': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/invite': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/players/{playerId}/remove': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/games/{gameId}/void': { ...ORGANISER, ...PLAY },
  'POST /leagues/{id}/games/{gameId}/replay': { ...ORGANISER, ...PLAY },
  'PUT /leagues/{id}/watch-link': { ...ORGANISER, ...PLAY },
  'DELETE /leagues/{id}/watch-link': { ...ORGANISER, ...PLAY },
  'GET /leagues/{id}/receiver': { ...ORGANISER, ...ACCOUNT },
  'PUT /leagues/{id}/receiver': { ...ORGANISER, ...SEVERAL_SCOPES },
  'PATCH /leagues/{id}/receiver': { ...ORGANISER, ...ACCOUNT },
  'DELETE /leagues/{id}/receiver': { ...ORGANISER, ...ACCOUNT },
  'POST /leagues/{id}/receiver/test': { ...ORGANISER, ...ACCOUNT },

  'POST /players/{id}/reports': { ...SIGNED_IN, opponent: 'no-such-player', ...PLAY },
  'POST /games/{id}/chat/reports': { ...PLAYERS, opponent: 'no-such-line', ...PLAY },
  'GET /me/host-acts': { ...SIGNED_IN, ...ACCOUNT },
  'POST /host/claim': { ...SIGNED_IN, ...SEVERAL_SCOPES },
  'GET /host': HOSTS_READ,
  'GET /host/players': HOSTS_READ,
  'GET /host/players/{playerId}': HOSTS_READ,
  'GET /host/players/{playerId}/games': HOSTS_READ,
  'GET /host/games/{gameId}': HOSTS_READ,
  'GET /host/reports': HOSTS_READ,
  'GET /host/log': HOSTS_READ,
  'PUT /host/players/{playerId}/suspension': HOSTS_ACT,
  'DELETE /host/players/{playerId}/suspension': HOSTS_ACT,
  'PATCH /host/players/{playerId}': HOSTS_ACT,
  'DELETE /host/players/{playerId}': HOSTS_ACT,
  'POST /host/players/{playerId}/sign-in-link': HOSTS_ACT,
  'POST /host/games/{gameId}/void': { ...HOSTS_ACT, host: 'host-in-game' },
  'PATCH /host/leagues/{id}': HOSTS_ACT,
  'PUT /host/sign-up': HOSTS_ACT,
  'DELETE /host/sign-up': HOSTS_ACT,
  'DELETE /host/reports/{reportId}': HOSTS_ACT,

  'GET /lobby': { ...SIGNED_IN, ...READ },
  'PUT /me/accepts': { ...SIGNED_IN, ...PLAY },
  'GET /games': { ...SIGNED_IN, ...READ },
  'POST /games': { ...SIGNED_IN, ...PLAY },
  'POST /games/import': { ...SIGNED_IN, ...PLAY },
  'GET /games/{id}': { ...WATCHERS, ...READ },
  'GET /games/{id}/events': { ...WATCHERS, ...READ },
  'GET /games/{id}/visit': { ...WATCHERS, ...READ },
  'GET /games/{id}/record': { ...WATCHERS, ...READ },
  'GET /games/{id}/review': { ...WATCHERS, ...READ },
  'GET /games/{id}/ratings': { ...WATCHERS, ...READ },
  'GET /games/{id}/hint': { ...PLAYERS, ...READ },
  'GET /games/{id}/chat': { ...PLAYERS, ...READ },
  'POST /games/{id}/chat': { ...PLAYERS, ...PLAY },
  'PUT /games/{id}/chat/read': { ...PLAYERS, ...PLAY },
  'POST /games/{id}/join': { ...PLAYERS, ...PLAY },
  'POST /games/{id}/continue': { ...PLAYERS, ...PLAY },
  'POST /games/{id}/cancel': { ...PLAYERS, opponent: 'not-seated', ...PLAY },
  'POST /games/{id}/decline': { ...PLAYERS, opponent: 'own-game', ...PLAY },
  'POST /games/{id}/resign': { ...PLAYERS, ...PLAY },
  'POST /games/{id}/rematch': { ...PLAYERS, ...PLAY },
  'PUT /games/{id}/watch-link': { ...PLAYERS, ...PLAY },
  'DELETE /games/{id}/watch-link': { ...PLAYERS, ...PLAY },
  'PUT /games/{id}/lawns': { ...PLAYERS, ...PLAY },
  'PUT /games/{id}/plan': { ...PLAYERS, ...PLAY },
  'POST /games/{id}/moves': { ...PLAYERS, opponent: 'not-your-turn', ...PLAY },
  'POST /games/{id}/shots': { ...PLAYERS, opponent: 'not-your-turn', ...PLAY },
  'POST /games/{id}/claim': { ...PLAYERS, opponent: 'not-overdue', ...PLAY },
  'POST /games/{id}/extend': { ...PLAYERS, opponent: 'no-clock', ...PLAY },
  'POST /games/{id}/save': { ...ownerAlone('no-such-game'), ...PLAY },
};

/** A suspended player gets what the row says on these and on every GET, and is refused all else. */
const WRITES_WHILE_SUSPENDED = [
  'POST /players',
  'POST /sign-in',
  'POST /sign-in/passkey-options',
  'POST /sign-in/passkey',
  'POST /sign-out',
  'POST /me/sign-in-link',
  'DELETE /me',
  'DELETE /me/holiday',
  'DELETE /me/blocks/{playerId}',
  'DELETE /me/tokens/{tokenId}',
  'DELETE /me/passkeys/{passkeyId}',
  'DELETE /me/receivers/{receiverId}',
  'PUT /games/{id}/chat/read',
];
for (const [key, row] of Object.entries(ACCESS)) {
  const isOpen = key.startsWith('GET ') || WRITES_WHILE_SUSPENDED.includes(key);
  if (!isOpen) ACCESS[key] = { ...row, suspended: 'suspended' };
}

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
