// One of several server processes on one table: the API and the worker, with the Lambdas' timeouts.
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { listen } from '../../cli/server/listen.ts';
import { connectLocally, type DatabaseAddress } from '../../cli/server/local-client.ts';
import { runWorkerOften } from '../../cli/server/worker-loop.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { createLazyApi } from '../../functions/lazy-app.ts';
import type { Log } from '../../functions/log.ts';
import { realServices } from '../../functions/context.ts';
import { ATTEMPT_TIMEOUT_MS } from '../../functions/store/database.ts';
import { readClock } from './clock.ts';
import { serversDice } from './dice.ts';

export interface ServerSetUp {
  address: DatabaseAddress;
  clockFile: string;
  seed: number;
}

const { address, clockFile, seed } = JSON.parse(process.argv[2] ?? '') as ServerSetUp;
const log: Log = (line) => {
  if (line.status === 500) process.send?.({ fault: String(line.error) });
};
const database = connectLocally(address, ATTEMPT_TIMEOUT_MS);
const settings = { limitsOff: true, loopbackReceivers: true };
const { random, during } = serversDice(seed);
const now = () => readClock(clockFile);
const services = { ...realServices(database, settings), log, now, random };

const answer = getRequestListener(createLazyApi(services, getConnInfo).fetch);
const server = createServer(
  (request, response) => void during(request, () => answer(request, response)),
);
runWorkerOften(services, 5000);
// The model asks for a run rather than wait for the next. One that fails is asked for again.
process.on('message', () => {
  const reply = () => process.send?.({ worked: true });
  runWorker(services).then(reply, reply);
});
process.on('disconnect', () => process.exit());
process.send?.({ port: await listen(server, 0, '127.0.0.1') });
