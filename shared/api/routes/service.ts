import * as z from 'zod';
import type { RouteTable } from '../route.ts';

export const serviceRoutes = {
  'GET /health': {
    name: 'getHealth',
    summary: 'Check that the server and its database answer',
    access: 'open',
    answer: z.object({ status: z.literal('ok') }),
  },
} as const satisfies RouteTable;
