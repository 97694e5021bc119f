// Plain JavaScript, since it runs on Lambda's version of Node with nothing installed.
import { pathToFileURL } from 'node:url';

const { handler } = await import(pathToFileURL('index.mjs').href);
const context = { getRemainingTimeInMillis: () => 60_000 };

process.on('message', async ({ id, event }) => {
  try {
    process.send({ id, result: await handler(event, context) });
  } catch (error) {
    process.send({ id, error: error.stack });
  }
});
process.send({ id: 'ready' });
