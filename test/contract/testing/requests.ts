import { fillPath, splitRouteKey } from '../../../shared/api/route.ts';
import { routes } from '../../../shared/api/routes/index.ts';

export const ROUTE_KEYS = Object.keys(routes);

/** The game that a route is tried on, where that is not the running one. */
const GAMES = {
  'GET /games/{id}/record': 'finished',
  'GET /games/{id}/review': 'finished',
  'POST /games/{id}/rematch': 'finished',
  'POST /games/{id}/cancel': 'challenge',
  'POST /games/{id}/decline': 'challenged',
  'POST /games/{id}/save': 'solo',
  'POST /games/{id}/claim': 'overdue',
  'POST /games/{id}/extend': 'overdue',
  'PUT /games/{id}/lawns': 'placing',
};

/** Where the route's own example will not do. */
const BODIES = {
  'POST /sign-in': ({ signIn }) => ({ link: signIn.link }),
  'POST /me/receivers': ({ hook }) => ({ url: `${hook}/another` }),
  // A miss, so that Bob's lawns stay his secret.
  'PUT /games/{id}/plan': () => ({ cells: ['B2'], finish: true }),
};

/** A request to this route that succeeds when Ann makes it. */
export function requestFor(key, scene, game = scene.games[GAMES[key] ?? 'running']) {
  const { method, path } = splitRouteKey(key);
  return {
    key,
    method,
    path,
    game,
    params: {
      id: game.id,
      tokenId: scene.spare.id,
      receiverId: scene.receivers[0].id,
      playerId: scene.cat.id,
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
