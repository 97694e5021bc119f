import * as z from 'zod';
import type { RouteTable } from '../route.ts';

export const serviceRoutes = {
  'GET /health': {
    name: 'getHealth',
    summary: 'Check that the server and its database answer',
    access: 'open',
    answer: z.object({
      status: z.literal('ok'),
      version: z.string().describe("The server's release, such as 0.2.0."),
    }),
  },
  'GET /openapi.json': {
    name: 'getOpenApi',
    summary: 'Download this description of the API',
    access: 'open',
    answer: z.looseObject({ openapi: z.string() }),
  },
} as const satisfies RouteTable;
