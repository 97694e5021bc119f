// One of several server processes on one table: the API and the worker, with the Lambdas' timeouts.
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { keepWorking } from '../cli/server/keep-working.ts';
import { listen } from '../cli/server/listen.ts';
import { connectLocally, type DatabaseAddress } from '../cli/server/local-client.ts';
import { createApi } from '../functions/app.ts';
import type { Log } from '../functions/log.ts';
import { realServices } from '../functions/services.ts';
import { ATTEMPT_TIMEOUT_MS } from '../functions/store/database.ts';

const address = JSON.parse(process.argv[2] ?? '') as DatabaseAddress;
const log: Log = (line) => {
  if (line.status === 500) process.send?.({ fault: String(line.error) });
};
const database = connectLocally(address, ATTEMPT_TIMEOUT_MS);
const services = { ...realServices(database, { limitsOff: true }), log };

const answer = getRequestListener(createApi(services, getConnInfo).fetch);
const server = createServer((request, response) => void answer(request, response));
keepWorking(services, 5000);
process.on('disconnect', () => process.exit());
process.send?.({ port: await listen(server, 0, '127.0.0.1') });
