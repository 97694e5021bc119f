import type * as z from 'zod';
import { commonProblems } from '../problem.ts';
import { accountProblems, accountRoutes } from './account.ts';
import { clockProblems, clockRoutes } from './clocks.ts';
import { gameProblems, gameRoutes } from './games.ts';
import { lawnsRoutes } from './lawns.ts';
import { noticeProblems, noticeRoutes } from './notices.ts';
import { playRoutes } from './play.ts';
import { playerProblems, playerRoutes } from './players.ts';
import { recordProblems, recordRoutes } from './records.ts';
import { serviceRoutes } from './service.ts';
import { socialProblems, socialRoutes } from './social.ts';
import { tokenProblems, tokenRoutes } from './tokens.ts';
import { visitRoutes } from './visit.ts';

export const routesByTopic = {
  Players: playerRoutes,
  Account: accountRoutes,
  Tokens: tokenRoutes,
  Games: { ...gameRoutes, ...playRoutes, ...visitRoutes },
  Lawns: lawnsRoutes,
  'Hints and records': recordRoutes,
  Clocks: clockRoutes,
  Friends: socialRoutes,
  Notices: noticeRoutes,
  Service: serviceRoutes,
};

/** The one table from which requests are checked, the client is typed and OpenAPI is written. */
export const routes = {
  ...playerRoutes,
  ...accountRoutes,
  ...tokenRoutes,
  ...gameRoutes,
  ...playRoutes,
  ...visitRoutes,
  ...lawnsRoutes,
  ...recordRoutes,
  ...clockRoutes,
  ...socialRoutes,
  ...noticeRoutes,
  ...serviceRoutes,
};

/** Each kind of game adds codes of its own, in its rules. */
export const problems = {
  ...commonProblems,
  ...playerProblems,
  ...tokenProblems,
  ...gameProblems,
  ...accountProblems,
  ...recordProblems,
  ...clockProblems,
  ...socialProblems,
  ...noticeProblems,
};

type Routes = typeof routes;
export type RouteKey = keyof Routes;
export type ProblemCode = keyof typeof problems;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

export type ParamsOf<K extends RouteKey> = Record<NamesIn<K>, string>;

export type QueryOf<K extends RouteKey> = Routes[K] extends { query: infer Schema }
  ? z.output<Schema>
  : undefined;

/** The body as a client sends it. */
export type InputOf<K extends RouteKey> = Routes[K] extends { body: infer Schema }
  ? z.input<Schema>
  : undefined;

/** The body once it has been checked. */
export type BodyOf<K extends RouteKey> = Routes[K] extends { body: infer Schema }
  ? z.output<Schema>
  : undefined;

export type AnswerOf<K extends RouteKey> = z.output<Routes[K]['answer']>;

export type RouteName = Routes[RouteKey]['name'];

/** The key of the route that has this name. */
export type KeyOf<Name extends RouteName> = {
  [K in RouteKey]: Routes[K]['name'] extends Name ? K : never;
}[RouteKey];
