import type { Routes } from '../../shared/api/routes/index.ts';
import type { Handlers } from '../http/call.ts';
import { accountHandlers } from './account.ts';
import { clockHandlers } from './clocks.ts';
import { gameHandlers } from './games.ts';
import { lawnsHandlers } from './lawns.ts';
import { noticeHandlers } from './notices.ts';
import { playHandlers } from './play.ts';
import { playerHandlers } from './players.ts';
import { recordHandlers } from './records.ts';
import { serviceHandlers } from './service.ts';
import { socialHandlers } from './social.ts';
import { tokenHandlers } from './tokens.ts';

export { routes } from '../../shared/api/routes/index.ts';

export const handlers: Handlers<Routes> = {
  ...playerHandlers,
  ...tokenHandlers,
  ...gameHandlers,
  ...playHandlers,
  ...lawnsHandlers,
  ...accountHandlers,
  ...recordHandlers,
  ...clockHandlers,
  ...socialHandlers,
  ...noticeHandlers,
  ...serviceHandlers,
};
