import { admin } from '../admin/command.ts';
import { arena } from '../arena/command.ts';
import type { DefineCommand } from '../command.ts';
import { hint, importGame, review, save } from '../records/commands.ts';
import { smoke } from '../smoke/command.ts';
import { account } from './account.ts';
import { bot } from './bot.ts';
import { challenges } from './challenges.ts';
import { chat } from './chat.ts';
import { check } from './check.ts';
import { clocks } from './clocks.ts';
import { exportGame } from './export.ts';
import { fire } from './fire.ts';
import { games } from './games.ts';
import { holiday } from './holiday.ts';
import { join } from './join.ts';
import { login } from './login.ts';
import { move } from './move.ts';
import { newGame } from './new.ts';
import { notices } from './notices.ts';
import { opponents } from './opponents.ts';
import { ownData } from './own-data.ts';
import { place } from './place.ts';
import { plan } from './plan.ts';
import { play } from './play.ts';
import { resign } from './resign.ts';
import { serve } from './serve.ts';
import { show } from './show.ts';
import { token } from './token.ts';
import { wait } from './wait.ts';
import { watchLink } from './watch-link.ts';

/** Every command, as `--help` lists them. One that needs much code imports it when it runs. */
export const commandGroups: Record<string, DefineCommand[]> = {
  Games: [newGame, join, games, show, play, move, wait, resign, clocks],
  'Hints and records': [hint, review, exportGame, save, importGame],
  Lawns: [place, fire, plan, check],
  People: [challenges, opponents, chat, watchLink],
  Scripts: [bot, arena, token],
  Account: [login, account, notices, holiday, ownData],
  Hosting: [serve, smoke, admin],
};
