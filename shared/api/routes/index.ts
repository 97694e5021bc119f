import { commonProblems } from '../problem.ts';
import { gameProblems, gameRoutes } from './games.ts';
import { lawnsRoutes } from './lawns.ts';
import { noticeProblems, noticeRoutes } from './notices.ts';
import { playerProblems, playerRoutes } from './players.ts';
import { serviceRoutes } from './service.ts';
import { tokenProblems, tokenRoutes } from './tokens.ts';

export const routesByTopic = {
  Players: playerRoutes,
  Tokens: tokenRoutes,
  Games: gameRoutes,
  Lawns: lawnsRoutes,
  Notices: noticeRoutes,
  Service: serviceRoutes,
};

/** The one table from which requests are checked, the client is typed and OpenAPI is written. */
export const routes = {
  ...playerRoutes,
  ...tokenRoutes,
  ...gameRoutes,
  ...lawnsRoutes,
  ...noticeRoutes,
  ...serviceRoutes,
};

/** Each kind of game adds codes of its own, in its rules. */
export const problems = {
  ...commonProblems,
  ...playerProblems,
  ...tokenProblems,
  ...gameProblems,
  ...noticeProblems,
};

export type Routes = typeof routes;
export type RouteKey = keyof Routes;
export type ProblemCode = keyof typeof problems;
