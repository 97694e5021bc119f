/** `game-of-lawns/client`. It imports only types from the schemas, so it brings no zod along. */
export { createClient, type Client } from './client.ts';
export type { GameCallOptions } from './common-calls.ts';
export { ApiError, ConnectionError, type ErrorCode } from './errors.ts';
export type { CallOptions, ClientOptions, RequestOptions } from './transport.ts';
export type { WaitOptions } from './wait.ts';
export { isOver } from '../../engine/core/position.ts';
export { isMyTurn } from '../turn.ts';
export type { Game, GameEvent, GameSeat, GameSummary, Move } from '../game.ts';
export type { League, LeagueGame, LeagueProgress, LeagueSummary } from '../league.ts';
export { standingsCsv } from '../../leagues/csv.ts';
export type { ProblemDocument } from '../problem.ts';
export type { GameRecord } from '../../engine/records/schema.ts';
export type { AnswerOf, InputOf, RouteKey } from '../routes/index.ts';
export type { Player } from '../routes/players.ts';
export type { Profile } from '../routes/profiles.ts';
export type { Scope } from '../scopes.ts';
export type { Token } from '../routes/tokens.ts';
