import { Hono } from 'hono/quick';
import manifest from '../../package.json' with { type: 'json' };

export const service = new Hono();

service.get('/health', async (c) => {
  // No such item exists. The answer proves the table, the role and the network.
  await c.var.context.table.get({ pk: 'health', sk: 'health' });
  return c.json({ status: 'ok', version: manifest.version });
});

// The document is large, so a cold start leaves it out.
service.get('/openapi.json', async (c) =>
  c.json<object>((await import('../openapi/document.prebuilt.ts')).default),
);
