import type { Route } from '../../shared/api/route.ts';
import type { RouteKey } from '../../shared/api/routes/index.ts';
import { lawnsRoutes } from '../../shared/api/routes/lawns.ts';
import { playRoutes } from '../../shared/api/routes/play.ts';
import { lawnsHandlers } from './lawns.ts';
import { playHandlers } from './play.ts';

const busyRoutes = { ...playRoutes, ...lawnsRoutes };
const busyHandlers = { ...playHandlers, ...lawnsHandlers };

const isBusy = (key: RouteKey): key is keyof typeof busyRoutes => key in busyRoutes;

/** Most requests are moves and polls, so a cold start loads the other routes only when asked. */
export async function findRoute(key: RouteKey): Promise<{ route: Route; handler: unknown }> {
  if (isBusy(key)) return { route: busyRoutes[key], handler: busyHandlers[key] };
  const { routes, handlers } = await import('./index.ts');
  return { route: routes[key], handler: handlers[key] };
}
