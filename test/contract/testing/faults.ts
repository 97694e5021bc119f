import { moveToPost } from '../../../shared/api/inputs.ts';
import { routes } from '../../../shared/api/routes/index.ts';
import { pick } from '../../../shared/engine/core/random.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { takesSeat } from './requests.ts';
import { drawUntil, oddValue, spoilBytes, spoilJson, spoilText } from './spoil.ts';

/** As a header can carry it. */
const inHeader = (text) => text.replace(/[^ -~\x80-\xff]/g, '?').trim();

const another = (text, random, tidy = (same) => same) =>
  drawUntil(
    () => tidy(spoilText(text, random)),
    // A URL has no way to say an empty part or a dot.
    (spoilt) => spoilt.trim() !== text && !/^\.{0,2}$/.test(spoilt),
  );

function isJson(bytes) {
  try {
    JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim() || '{}');
    return true;
  } catch {
    return false;
  }
}

const withHeader = ({ headers }, name, value) => ({ headers: { ...headers, [name]: value } });

/** The ways to spoil a good request so that it must be refused, each for the routes that it fits. */
const FAULTS = {
  token: {
    fits: ({ access }) => access !== 'open',
    spoil({ headers }, random) {
      const token = another(headers.authorization.replace('Bearer ', ''), random, inHeader);
      const cookie = `lawns=${encodeURIComponent(token)}`;
      const asCookie = { cookie, 'sec-fetch-site': 'same-origin' };
      return { headers: pick([{ authorization: `Bearer ${token}` }, asCookie], random) };
    },
  },
  link: {
    fits: ({ access }) => access === 'reader',
    spoil({ game }, random) {
      const [page, secret] = game.watchUrl.split('=');
      const spoilt = drawUntil(
        () => inHeader(spoilText(secret, random)),
        (text) => !text.includes(secret),
      );
      return { headers: { 'lawns-link': pick([spoilt, `${page}=${spoilt}`], random) } };
    },
  },
  id: {
    fits: (_route, key) => key.includes('{'),
    spoil: ({ params }, random) => ({
      params: Object.fromEntries(
        Object.entries(params).map(([name, id]) => [name, another(id, random)]),
      ),
    }),
  },
  path: {
    fits: () => true,
    spoil: ({ path }, random) => ({ path: `${path}/x${random.below(1000)}/y` }),
  },
  method: {
    fits: () => true,
    spoil: (_request, random) => ({ method: pick(['PURGE', 'REPORT', 'LINK'], random) }),
  },
  query: {
    fits: ({ query }) => query,
    spoil({ key }, random) {
      const { query: schema } = routes[key];
      const value = () => spoilText(pick(['1', 'mine', '9'.repeat(200)], random), random);
      const query = drawUntil(
        () => ({ [pick(Object.keys(schema.shape), random)]: value().toWellFormed() }),
        (drawn) => !Object.values(drawn).includes('') && !schema.safeParse(drawn).success,
      );
      return { query };
    },
  },
  seat: {
    fits: (_route, key) => takesSeat(key),
    spoil: (_request, random) => ({ query: { seat: 1 + random.below(10 ** random.below(9)) } }),
  },
  key: {
    fits: ({ access }, key) => access !== 'open' && !key.startsWith('GET'),
    spoil(request, random) {
      const length = pick([0, LIMITS.idempotencyKeyLength + 1 + random.below(5000)], random);
      return withHeader(request, 'idempotency-key', 'k'.repeat(length));
    },
  },
  staleTag: {
    fits: ({ changesGame }) => changesGame,
    spoil: (request, random) =>
      withHeader(request, 'if-match', inHeader(spoilText('"old"', random)).replaceAll('*', '')),
  },
  bytes: {
    fits: ({ body }) => body,
    spoil({ body }, random) {
      const good = Buffer.from(JSON.stringify(body));
      const raw = drawUntil(
        () => spoilBytes(good, random),
        (bytes) => !isJson(bytes),
      );
      return { raw };
    },
  },
  size: {
    fits: ({ body }) => body,
    spoil({ key }, random) {
      const depth = LIMITS.jsonDepth + 1 + random.below(20_000);
      const tooLong = (routes[key].maxBytes ?? LIMITS.bodyBytes) + 1;
      return { raw: random.below(4) ? '['.repeat(depth) + ']'.repeat(depth) : ' '.repeat(tooLong) };
    },
  },
  form: {
    fits: ({ body }) => body,
    spoil({ key, body: good, rules }, random) {
      const schema = routes[key].body === moveToPost ? rules.schemas.move : routes[key].body;
      const body = drawUntil(
        () => (random.below(10) ? spoilJson(good, random) : oddValue(random)),
        (drawn) => !schema.safeParse(drawn).success,
      );
      return { body };
    },
  },
};

/** Every pairing of a route with a fault that fits it. */
export const faultsByRoute = Object.entries(routes).flatMap(([key, route]) =>
  Object.entries(FAULTS)
    .filter(([, { fits }]) => fits(route, key))
    .map(([fault, { spoil }]) => ({ key, fault, spoil })),
);
