// Sends input far past each limit, in a process of its own so that a test can cap its memory.
import { connectLocally } from '../../../cli/server/local-client.ts';
import { createApi } from '../../../functions/app.ts';
import { realServices } from '../../../functions/context.ts';
import { API_ROOT, fillPath, splitRouteKey } from '../../../shared/api/route.ts';
import { routes } from '../../../shared/api/routes/index.ts';
import { GOOSE } from '../../../shared/games/lawns/variant.ts';
import { parseYardFile } from '../../../shared/games/lawns/yard-file/parse.ts';
import { openRecordFile } from '../../../shared/games/open-record.ts';
import { LIMITS } from '../../../shared/limits.ts';

const { address, token, id, part } = JSON.parse(process.argv[2]);
const database = connectLocally(address);
const services = { ...realServices(database, { limitsOff: true }), log() {} };
const app = createApi(services, () => ({ remote: {} }));

const tell = (what, code) => console.log(JSON.stringify([what, code]));

async function send(what, key, body, more = {}) {
  const { method, path } = splitRouteKey(key);
  const headers = { authorization: `Bearer ${token}`, ...more };
  const request = { method, headers, body, duplex: 'half' };
  const answer = await app.request(API_ROOT + fillPath(path, () => id), request);
  tell(what, (await answer.json()).code ?? answer.status);
}

/** Buffers lie outside the heap and its cap, so this one fails when it is read too far. */
function endless(limit) {
  let given = 0;
  return new ReadableStream({
    pull(stream) {
      if ((given += 4096) > limit * 2) stream.error(new Error('Read far past the limit.'));
      else stream.enqueue(new Uint8Array(4096).fill(32));
    },
  });
}

const json = JSON.stringify;
const long = 'x'.repeat(LIMITS.bodyBytes - 100);
const many = (item, bytes) =>
  Array(Math.floor((bytes - 1000) / (json(item).length + 1))).fill(item);
const record = routes['POST /games/import'].example;
const withSteps = (step) => json({ ...record, steps: many(step, LIMITS.recordBytes) });

async function pastEachLimit() {
  for (const [key, { body, maxBytes = LIMITS.bodyBytes }] of Object.entries(routes)) {
    if (!body) continue;
    await send('an endless body', key, endless(maxBytes));
    await send('the deepest body', key, '['.repeat(maxBytes / 2) + ']'.repeat(maxBytes / 2));
  }

  await send('a name', 'POST /players', json({ name: long }));
  await send('a chat line', 'POST /games/{id}/chat', json({ text: long }));
  await send('a key', 'POST /games', '', { 'idempotency-key': long });
  await send('a clock', 'POST /games', json({ clock: { secondsPerTurn: 2 ** 52 } }));
  await send('a holiday', 'PUT /me/holiday', json({ days: 2 ** 52 }));
  await send('opponents', 'POST /games', json({ opponents: many(0, LIMITS.bodyBytes) }));
  await send('a plan', 'PUT /games/{id}/plan', json({ cells: many('A1', LIMITS.bodyBytes) }));
  await send("a record's steps", 'POST /games/import', withSteps(record.steps[0]));

  const hugeFile = Buffer.alloc(256 * 1024 * 1024, '{');
  tell('a yard file', parseYardFile(hugeFile, GOOSE).code);
  tell('a record file', (await openRecordFile(hugeFile)).code);
}

if (part === 'limits') await pastEachLimit();
else await send("a record's faults", 'POST /games/import', withSteps(0));
database.client.destroy();
