import type { Route } from '../../shared/api/route.ts';
import { gameRoutes } from '../../shared/api/routes/games.ts';
import type { RouteKey } from '../../shared/api/routes/index.ts';
import { lawnsRoutes } from '../../shared/api/routes/lawns.ts';
import { gameHandlers } from './games.ts';
import { lawnsHandlers } from './lawns.ts';

const playRoutes = { ...gameRoutes, ...lawnsRoutes };
const playHandlers = { ...gameHandlers, ...lawnsHandlers };

const isForPlay = (key: RouteKey): key is keyof typeof playRoutes => key in playRoutes;

/** Most requests are moves and polls, so a cold start loads the other routes only when asked. */
export async function findRoute(key: RouteKey): Promise<{ route: Route; handler: unknown }> {
  if (isForPlay(key)) return { route: playRoutes[key], handler: playHandlers[key] };
  const { routes, handlers } = await import('./index.ts');
  return { route: routes[key], handler: handlers[key] };
}
