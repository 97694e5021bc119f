import { fillPath, splitRouteKey } from '../../../shared/api/route.ts';
import { routes } from '../../../shared/api/routes/index.ts';

export const ROUTE_KEYS = Object.keys(routes);

/** The game that a route is tried on, where that is not the running one. */
const GAMES = {
  'GET /games/{id}/record': 'finished',
  'GET /games/{id}/ratings': 'finished',
  'GET /games/{id}/review': 'finished',
  'POST /games/{id}/rematch': 'finished',
  'POST /games/{id}/cancel': 'challenge',
  'POST /games/{id}/decline': 'challenged',
  'POST /games/{id}/save': 'solo',
  'POST /games/{id}/claim': 'overdue',
  'POST /games/{id}/extend': 'overdue',
  'PUT /games/{id}/lawns': 'placing',
};

/** And likewise the league. */
const LEAGUES = {
  'POST /leagues/{id}/join': 'open',
  'POST /leagues/{id}/start': 'open',
  'POST /leagues/{id}/invite': 'open',
  'POST /leagues/{id}/next-season': 'finished',
};

const subjectOf = (key, { games, leagues }) =>
  key.includes('/leagues') ? leagues[LEAGUES[key] ?? 'running'] : games[GAMES[key] ?? 'running'];

/** Where the route's own example will not do. */
const BODIES = {
  'POST /sign-in': ({ signIn }) => ({ link: signIn.link }),
  'POST /sign-in/passkey': ({ passkey }) => passkey.signingIn,
  'POST /me/passkeys': ({ passkey }) => passkey.another,
  'POST /me/receivers': ({ hook }) => ({ url: `${hook}/another` }),
  'POST /host/claim': ({ hosting }) => ({ link: hosting.link }),
  'PUT /leagues/{id}/receiver': ({ hook }) => ({ url: `${hook}/another` }),
  // A miss, so that Bob's lawns stay his secret.
  'PUT /games/{id}/plan': () => ({ cells: ['B2'], finish: true }),
};

/** A request to this route that succeeds when Ann makes it. */
export function requestFor(key, scene, game = subjectOf(key, scene)) {
  const { method, path } = splitRouteKey(key);
  // A host cannot void a game of their own.
  const hostedGame = path.endsWith('/void') ? scene.hosting.game : game;
  return {
    key,
    method,
    path,
    game,
    params: {
      id: path.startsWith('/players') ? scene.bob.id : game.id,
      tokenId: scene.spare.id,
      passkeyId: scene.passkey.id,
      receiverId: scene.receivers[0].id,
      playerId: path.startsWith('/leagues') ? scene.bob.id : scene.cat.id,
      gameId: (path.startsWith('/host') ? hostedGame : scene.leagues.running.games[0]).id,
      reportId: scene.hosting.report.id,
    },
    query: {},
    body: BODIES[key]?.(scene) ?? routes[key].example,
    headers: bearer(scene.ann),
  };
}

export const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });

export function send({ api }, { method, path, params, query, ...rest }) {
  const filled = fillPath(path, (name) => encodeURIComponent(params[name].toWellFormed()));
  const search = new URLSearchParams(query).toString();
  return api.request(method, search ? `${filled}?${search}` : filled, rest);
}

export const takesSeat = (key) => key.includes('{id}') && !!routes[key].query?.shape.seat;
