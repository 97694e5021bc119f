import { Agent, createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../../cli/server/listen.ts';
import { fraction, type Random } from '../../shared/engine/core/random.ts';

/** The share of database calls that get each fault. */
const FAULTS = {
  delayed: 0.04,
  'delayed past the timeout': 0.001,
  throttled: 0.01,
  'request dropped': 0.01,
  'answer dropped': 0.03,
};

type Fault = keyof typeof FAULTS;

const THROTTLED = JSON.stringify({
  __type: 'com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException',
  message: 'Slow down.',
});

/** A proxy in front of the database. `mode` says whether it misbehaves, behaves, or answers nothing. */
export async function startFaultyProxy(target: string, random: Random) {
  const agent = new Agent({ keepAlive: true });
  const state = { mode: 'faulty' as 'faulty' | 'sound' | 'down', faults: new Map<Fault, number>() };

  function drawFault(): Fault | undefined {
    let draw = fraction(random);
    const fault = (Object.keys(FAULTS) as Fault[]).find((name) => (draw -= FAULTS[name]) < 0);
    if (fault) state.faults.set(fault, (state.faults.get(fault) ?? 0) + 1);
    return fault;
  }

  async function pass(incoming: IncomingMessage, outgoing: ServerResponse) {
    const body = await buffer(incoming);
    if (state.mode === 'down') return;
    const fault = state.mode === 'faulty' ? drawFault() : undefined;
    if (fault === 'request dropped') return void outgoing.destroy();
    if (fault === 'throttled') return void outgoing.writeHead(400).end(THROTTLED);
    if (fault === 'delayed') await sleep(random.below(100));
    // The call still arrives, after its sender has given it up and perhaps decided again.
    if (fault === 'delayed past the timeout') await sleep(1200 + random.below(1500));

    request(target, { method: 'POST', headers: incoming.headers, agent }, (answer) => {
      if (fault === 'answer dropped') answer.resume().on('end', () => outgoing.destroy());
      else answer.pipe(outgoing.writeHead(answer.statusCode ?? 500, answer.headers));
    })
      .on('error', () => outgoing.destroy())
      .end(body);
  }

  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    pass(incoming, outgoing).catch(() => outgoing.destroy());
  });
  const endpoint = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}`;
  return {
    endpoint,
    state,
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  };
}
