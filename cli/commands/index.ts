import { admin } from '../admin/command.ts';
import { arena } from '../arena/command.ts';
import { bot } from '../bot/command.ts';
import type { CommandGroups } from '../command.ts';
import { loadCommandsOfKinds } from '../games/kinds.ts';
import { exportGame, hint, importGame, review, save } from '../records/commands.ts';
import { serve } from '../server/command.ts';
import { smoke } from '../smoke/command.ts';
import { account } from './account/account.ts';
import { holiday } from './account/holiday.ts';
import { login } from './account/login.ts';
import { notices } from './account/notices.ts';
import { ownData } from './account/own-data.ts';
import { passkeys } from './account/passkeys.ts';
import { token } from './account/token.ts';
import { clocks } from './games/clocks.ts';
import { join } from './games/join.ts';
import { games } from './games/list.ts';
import { move } from './games/move.ts';
import { newGame } from './games/new.ts';
import { play } from './games/play.ts';
import { resign } from './games/resign.ts';
import { show } from './games/show.ts';
import { wait } from './games/wait.ts';
import { league } from './leagues/league.ts';
import { challenges } from './people/challenges.ts';
import { chat } from './people/chat.ts';
import { opponents } from './people/opponents.ts';
import { profiles } from './people/profiles.ts';
import { ratings } from './people/ratings.ts';
import { watchLink } from './people/watch-link.ts';

/** Every command, as `--help` lists them. One that needs much code imports it when it runs. */
export const loadCommands = async (): Promise<CommandGroups> => ({
  Games: [newGame, join, games, show, play, move, wait, resign, clocks],
  'Hints and records': [hint, review, exportGame, save, importGame],
  ...(await loadCommandsOfKinds()),
  People: [challenges, opponents, profiles, ratings, league, chat, watchLink],
  Scripts: [bot, arena, token],
  Account: [login, account, passkeys, notices, holiday, ownData],
  Hosting: [serve, smoke, admin],
});
