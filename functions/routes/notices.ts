import type { noticeRoutes } from '../../shared/api/routes/notices.ts';
import type { Handlers } from '../http/call.ts';

export const noticeHandlers: Handlers<typeof noticeRoutes> = {};
