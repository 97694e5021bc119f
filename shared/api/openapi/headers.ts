import { LIMITS } from '../../limits.ts';
import { game } from '../game.ts';
import type { Route } from '../route.ts';

const text = { type: 'string' };

const header = (name: string, description: string, schema: object = text) => ({
  [name]: { name, in: 'header', description, schema },
});

export const REQUEST_HEADERS = {
  ...header(
    'Idempotency-Key',
    'Any unique text. Sent again with the same key, the request does not act a second time.',
    { ...text, minLength: 1, maxLength: LIMITS.idempotencyKeyLength },
  ),
  ...header('Lawns-Player', "A player's id. The request is refused if the caller is anyone else."),
  ...header('If-Match', 'Make the change only if the game still has this `ETag`.'),
  ...header('If-None-Match', 'The `ETag` that you have. If nothing has changed, you get 304.'),
};

export const ANSWER_HEADERS = {
  ETag: {
    description: 'For `If-None-Match` and `If-Match`. After a change it is that of the new game.',
    required: true,
    schema: text,
  },
  Location: { description: 'The path of the new game.', schema: text },
  'Retry-After': {
    description: 'How many seconds to wait before trying again.',
    schema: { type: 'integer' },
  },
};

export const SECURITY_SCHEMES = {
  token: {
    type: 'http',
    scheme: 'bearer',
    description:
      "From `POST /players` or `POST /me/tokens`. It works from any origin, unlike the page's cookie.",
  },
  link: {
    type: 'apiKey',
    in: 'header',
    name: 'Lawns-Link',
    description:
      "A link to a game or a league, or its secret. It reads them with a spectator's view.",
  },
};

export const securityOf = ({ access, scopes = [] }: Route) =>
  ({ open: [], player: [{ token: scopes }], reader: [{ token: scopes }, { link: [] }] })[access];

export const isRead = (key: string) => key.startsWith('GET ');

export const takesKey = (key: string, route: Route) => !isRead(key) && route.access !== 'open';

export const headerRef = (name: keyof typeof ANSWER_HEADERS) => ({
  [name]: { $ref: `#/components/headers/${name}` },
});

export const requestHeadersOf = (key: string, route: Route) =>
  [
    ...(takesKey(key, route) ? ['Idempotency-Key'] : []),
    ...(route.access === 'open' ? [] : ['Lawns-Player']),
    ...(route.changesGame ? ['If-Match'] : []),
    ...(isRead(key) ? ['If-None-Match'] : []),
  ].map((name) => ({ $ref: `#/components/parameters/${name}` }));

export function answerHeadersOf(key: string, route: Route) {
  if (route.status === 201 && route.answer === game) {
    return { ...headerRef('ETag'), ...headerRef('Location') };
  }
  return isRead(key) || route.changesGame ? headerRef('ETag') : undefined;
}
