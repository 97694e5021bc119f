import type { GetConnInfo } from 'hono/conninfo';
import { Hono } from 'hono/quick';
import { API_ROOT } from '../shared/api/route.ts';
import type { Services } from './context.ts';
import { lawns } from './routes/lawns.ts';
import { play } from './routes/play.ts';
import { serveTopics } from './serve-topics.ts';

/** Most requests follow a game or move in it. */
const COMMON_TOPICS = [play, lawns];

/** Answers as `createApi` does. To start sooner, it loads the rarer routes on first use. */
export function createLazyApi(services: Services, getConnInfo: GetConnInfo) {
  const common = serveTopics(COMMON_TOPICS, services, getConnInfo);
  let whole: Hono | undefined;

  const app = new Hono({ strict: false });
  for (const { method, path } of COMMON_TOPICS.flatMap((topic) => topic.routes)) {
    app.on(method, API_ROOT + path, (c) => common.fetch(c.req.raw, c.env));
  }
  app.notFound(async (c) => {
    whole ??= (await import('./app.ts')).createApi(services, getConnInfo);
    return whole.fetch(c.req.raw, c.env);
  });
  return app;
}
