import type { DefineCommand } from '../command.ts';
import { smoke } from '../smoke/command.ts';
import { account } from './account.ts';
import { bot } from './bot.ts';
import { check } from './check.ts';
import { exportGame } from './export.ts';
import { fire } from './fire.ts';
import { games } from './games.ts';
import { join } from './join.ts';
import { login } from './login.ts';
import { move } from './move.ts';
import { newGame } from './new.ts';
import { place } from './place.ts';
import { plan } from './plan.ts';
import { play } from './play.ts';
import { resign } from './resign.ts';
import { serve } from './serve.ts';
import { show } from './show.ts';
import { token } from './token.ts';
import { wait } from './wait.ts';

/** Every command, as `--help` lists them. One that needs much code imports it when it runs. */
export const commandGroups: Record<string, DefineCommand[]> = {
  Games: [newGame, join, games, show, play, move, wait, resign, exportGame],
  Lawns: [place, fire, plan, check],
  Scripts: [bot, token],
  Account: [login, account],
  Hosting: [serve, smoke],
};
