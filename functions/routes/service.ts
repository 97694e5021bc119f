import type { serviceRoutes } from '../../shared/api/routes/service.ts';
import type { Handlers } from '../http/call.ts';

export const serviceHandlers: Handlers<typeof serviceRoutes> = {
  async 'GET /health'({ table }) {
    // No such item exists. The answer proves the table, the role and the network.
    await table.get({ pk: 'health', sk: 'health' });
    return { status: 'ok' };
  },

  'GET /openapi.json': async () => (await import('../openapi/document.prebuilt.ts')).default,
};
