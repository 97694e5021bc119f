import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { RawTable } from '../../cli/admin/raw-table.ts';
import { startEmbeddedDatabase } from '../../cli/server/embedded-database.ts';
import { LOCAL_TABLE_NAME } from '../../cli/server/local-client.ts';
import { aUser } from '../../cli/testing/user.ts';
import { runWorker } from '../../functions/jobs/run.ts';
import { anApi } from './api.ts';
import { startAws } from './aws-stand-in.ts';
import { serveOnLoopback } from './loopback.ts';

export const STACK_URL = 'https://lawns.example.com';

/** A table with the API and the worker over it, whose clock is `agoMs` behind the real one. */
async function aServer(folder, agoMs = 0) {
  const embedded = await startEmbeddedDatabase(folder);
  let closing;
  const close = () => (closing ??= embedded.close());
  onTestFinished(close);
  async function items() {
    const all = [];
    for await (const item of new RawTable(embedded.database).scan()) all.push(item);
    return all;
  }
  const api = anApi(embedded.database, { now: () => Date.now() - agoMs });
  // The API harness's own `work` would write a heartbeat from its fixed clock.
  const work = () => runWorker(api.services);
  return { ...embedded, ...api, work, close, items };
}

/** A host, whose local server is running until `close()`. */
export async function aHost({ agoMs } = {}) {
  const host = aUser();
  host.env.LAWNS_DATA = join(host.home, 'data');
  const local = await aServer(host.env.LAWNS_DATA, agoMs);
  return { host, local, file: join(host.home, 'backup.jsonl') };
}

/**
 * The stack GameOfLawns: CloudFormation's stand-in, and dynalite behind a relay. A test can set
 * `intercept(action, input, send)` to watch the calls, or to return the name of an error to answer.
 */
export async function aStack() {
  const aws = await startAws();
  const stack = { ...(await aServer()), aws, intercept: () => {} };
  aws.stacks.GameOfLawns = {
    status: 'CREATE_COMPLETE',
    outputs: { Url: STACK_URL, TableName: LOCAL_TABLE_NAME },
  };

  const relay = await serveOnLoopback(async (request, response) => {
    const body = await text(request);
    const { host, connection, 'content-length': length, ...headers } = request.headers;
    let sent;
    const send = () => (sent ??= fetch(stack.address.endpoint, { method: 'POST', headers, body }));
    const action = headers['x-amz-target'].split('.')[1];
    const error = await stack.intercept(action, JSON.parse(body), send);
    if (typeof error === 'string') {
      return response.writeHead(400).end(JSON.stringify({ __type: error, message: error }));
    }
    const answer = await send();
    response.writeHead(answer.status).end(await answer.text());
  });
  onTestFinished(relay.stop);
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', relay.url);
  vi.stubEnv('AWS_ACCESS_KEY_ID', stack.address.accessKeyId);
  return stack;
}
