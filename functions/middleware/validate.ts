import type { Context as HonoContext } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMiddleware } from 'hono/factory';
import { commonInputs } from '../../shared/api/inputs.ts';
import type { Route } from '../../shared/api/route.ts';
import type { BodyOf, KeyOf, QueryOf, RouteName } from '../../shared/api/routes/index.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { parseOrThrow, Problem, problem } from '../problem.ts';

type OrEmpty<T> = T extends undefined ? object : T;

type Valid<Name extends RouteName> = {
  out: { query: OrEmpty<QueryOf<KeyOf<Name>>>; json: OrEmpty<BodyOf<KeyOf<Name>>> };
};

type Input = Pick<Route, 'query' | 'body' | 'maxBytes'>;

const COMMON_INPUTS: Partial<Record<RouteName, Input>> = commonInputs;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Checks the query and the body against the route of this name in the route table. */
export function validate<Name extends RouteName>(name: Name) {
  return createMiddleware<object, string, Valid<Name>>(async (c, next) => {
    const { query, body, maxBytes = LIMITS.bodyBytes } = await routeNamed(name);
    if (query) {
      // `?cursor=&status=` is how a form, or a script with empty variables, leaves things out.
      const given = Object.entries(c.req.query()).filter(([, value]) => value !== '');
      c.req.addValidatedData('query', parseOrThrow(query, Object.fromEntries(given), 'The query'));
    }
    if (body) {
      const json = parseJson(await readBody(c, maxBytes));
      c.req.addValidatedData('json', parseOrThrow(body, json, 'The body') as object);
    }
    await next();
  });
}

/**
 * Building every route's schemas would slow a cold start. Most requests follow a game or
 * move in it, so only those routes are loaded at once, and the rest on first use.
 */
async function routeNamed(name: RouteName): Promise<Input> {
  const common = COMMON_INPUTS[name];
  if (common) return common;
  const { routes } = await import('../../shared/api/routes/index.ts');
  return at(
    Object.values<Route>(routes).filter((route) => route.name === name),
    0,
  );
}

async function readBody(c: HonoContext<object, string>, maxSize: number): Promise<ArrayBuffer> {
  const onError = () => {
    throw problem(
      'too-large',
      message('problems.technical.bodyTooLarge', { kilobytes: maxSize / 1024 }),
    );
  };
  try {
    await bodyLimit({ maxSize, onError })(c, () => Promise.resolve());
    return await c.req.arrayBuffer();
  } catch (error) {
    // Unless the caller has hung up, a failure to read is the server's own fault.
    if (error instanceof Problem || !c.req.raw.signal.aborted) throw error;
    throw problem('bad-json', message('problems.technical.bodyCutOff'));
  }
}

/** JSON whatever the content type says, since `curl -d` calls it a form. No body is `{}`. */
function parseJson(bytes: ArrayBuffer): unknown {
  let value: unknown;
  try {
    const text = utf8.decode(bytes);
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    const key =
      error instanceof SyntaxError
        ? 'problems.technical.bodyNotJson'
        : 'problems.technical.bodyNotUtf8';
    throw problem('bad-json', message(key, { example: '{"cell": "B7"}' }));
  }
  if (isDeeperThan(LIMITS.jsonDepth, value)) {
    throw problem(
      'bad-json',
      message('problems.technical.bodyTooDeep', { most: LIMITS.jsonDepth }),
    );
  }
  return value;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
