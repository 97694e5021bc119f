import type { GetConnInfo } from 'hono/conninfo';
import type { Services } from './context.ts';
import { account } from './routes/account.ts';
import { chat } from './routes/chat.ts';
import { clocks } from './routes/clocks.ts';
import { games } from './routes/games.ts';
import { host } from './routes/host.ts';
import { lawns } from './routes/lawns.ts';
import { leagues } from './routes/leagues.ts';
import { notices } from './routes/notices.ts';
import { passkeys } from './routes/passkeys.ts';
import { play } from './routes/play.ts';
import { players } from './routes/players.ts';
import { profiles } from './routes/profiles.ts';
import { ratings } from './routes/ratings.ts';
import { records } from './routes/records.ts';
import { reports } from './routes/reports.ts';
import { service } from './routes/health-and-openapi.ts';
import { social } from './routes/social.ts';
import { teamChat } from './routes/team-chat.ts';
import { tokens } from './routes/tokens.ts';
import { serveTopics } from './serve-topics.ts';

const TOPICS = [
  play,
  lawns,
  games,
  chat,
  clocks,
  records,
  social,
  players,
  profiles,
  ratings,
  account,
  tokens,
  passkeys,
  leagues,
  teamChat,
  notices,
  reports,
  host,
  service,
];

/** The whole API. `getConnInfo` comes from the adapter that it runs under. */
export const createApi = (services: Services, getConnInfo: GetConnInfo) =>
  serveTopics(TOPICS, services, getConnInfo);
