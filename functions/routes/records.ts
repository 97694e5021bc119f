import type { recordRoutes } from '../../shared/api/routes/records.ts';
import type { Handlers } from '../http/call.ts';

export const recordHandlers: Handlers<typeof recordRoutes> = {};
