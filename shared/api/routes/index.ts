import type * as z from 'zod';
import type { RouteTable } from '../route.ts';
import { commonProblems } from '../problem.ts';
import { accountProblems, accountRoutes } from './account.ts';
import { botRoutes } from './bots.ts';
import { clockProblems, clockRoutes } from './clocks.ts';
import { gameProblems, gameRoutes } from './games.ts';
import { hostProblems, hostRoutes } from './host.ts';
import { lawnsRoutes } from './lawns.ts';
import { leagueProblems, leagueRoutes } from './leagues.ts';
import { noticeProblems, noticeRoutes, teamChatRoutes } from './notices.ts';
import { passkeyProblems, passkeyRoutes } from './passkeys.ts';
import { playRoutes } from './play.ts';
import { playerProblems, playerRoutes } from './players.ts';
import { profileRoutes } from './profiles.ts';
import { ratingRoutes } from './ratings.ts';
import { recordProblems, recordRoutes } from './records.ts';
import { reportProblems, reportRoutes } from './reports.ts';
import { serviceRoutes } from './service.ts';
import { socialProblems, socialRoutes } from './social.ts';
import { tokenProblems, tokenRoutes } from './tokens.ts';
import { visitRoutes } from './visit.ts';

export const routesByTopic: Record<string, RouteTable> = {
  Players: playerRoutes,
  Account: accountRoutes,
  Tokens: tokenRoutes,
  Passkeys: passkeyRoutes,
  Games: { ...gameRoutes, ...playRoutes, ...visitRoutes },
  Lawns: lawnsRoutes,
  'Hints and records': recordRoutes,
  Clocks: clockRoutes,
  Friends: socialRoutes,
  Profiles: profileRoutes,
  Bots: botRoutes,
  Ratings: ratingRoutes,
  Leagues: { ...leagueRoutes, ...teamChatRoutes },
  Notices: noticeRoutes,
  Reports: reportRoutes,
  Hosts: hostRoutes,
  Service: serviceRoutes,
};

/** Written out, since the inferred type is too long for the compiler to publish. */
type Routes = typeof playerRoutes &
  typeof accountRoutes &
  typeof tokenRoutes &
  typeof passkeyRoutes &
  typeof gameRoutes &
  typeof playRoutes &
  typeof visitRoutes &
  typeof lawnsRoutes &
  typeof recordRoutes &
  typeof clockRoutes &
  typeof socialRoutes &
  typeof profileRoutes &
  typeof botRoutes &
  typeof ratingRoutes &
  typeof leagueRoutes &
  typeof teamChatRoutes &
  typeof noticeRoutes &
  typeof reportRoutes &
  typeof hostRoutes &
  typeof serviceRoutes;

/** The one table from which requests are checked, the client is typed and OpenAPI is written. */
export const routes: Routes = {
  ...playerRoutes,
  ...accountRoutes,
  ...tokenRoutes,
  ...passkeyRoutes,
  ...gameRoutes,
  ...playRoutes,
  ...visitRoutes,
  ...lawnsRoutes,
  ...recordRoutes,
  ...clockRoutes,
  ...socialRoutes,
  ...profileRoutes,
  ...botRoutes,
  ...ratingRoutes,
  ...leagueRoutes,
  ...teamChatRoutes,
  ...noticeRoutes,
  ...reportRoutes,
  ...hostRoutes,
  ...serviceRoutes,
};

/** Each kind of game adds codes of its own, in its rules. */
export const problems = {
  ...commonProblems,
  ...playerProblems,
  ...tokenProblems,
  ...passkeyProblems,
  ...gameProblems,
  ...accountProblems,
  ...recordProblems,
  ...clockProblems,
  ...socialProblems,
  ...leagueProblems,
  ...noticeProblems,
  ...reportProblems,
  ...hostProblems,
};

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
