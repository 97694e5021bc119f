import { connectLocally } from '../../../cli/server/local-client.ts';
import { realServices } from '../../context.ts';
import { runWorker } from '../run.ts';

// One run of the worker in a process of its own, for a test to kill.
const { address, settings, now } = JSON.parse(process.argv[2]);
await runWorker({ ...realServices(connectLocally(address), settings), now: () => now });
