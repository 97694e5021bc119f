import { beforeAll, describe, expect, it } from 'vitest';
import { anApi, refusal, useDatabase } from '../../test/support/api.ts';

const embedded = useDatabase();
let api, game;
beforeAll(async () => {
  api = anApi(embedded.database);
  game = await api.runningGame();
});

const shoot = (raw, headers) =>
  api.request('POST', `${game.path}/shots`, {
    raw,
    headers: { authorization: `Bearer ${game.ann.token}`, ...headers },
  });

const endless = () => new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(1024)) });

describe('a bad request is named, and changes nothing', () => {
  it.each([
    ['a form', 'cell=B7', 400, 'bad-json', 'JSON'],
    ['cut-off JSON', '{"cell": "B', 400, 'bad-json', 'JSON'],
    ['Latin-1', new Uint8Array([0x22, 0xe9, 0x22]), 400, 'bad-json', 'UTF-8'],
    ['deep nesting', '['.repeat(30_000) + ']'.repeat(30_000), 400, 'bad-json', '20'],
    ['a large body', `{"cell": "${'A'.repeat(70_000)}"}`, 413, 'too-large', '64 kB'],
    ['an endless body', endless(), 413, 'too-large', '64 kB'],
    ['no body', '', 400, 'bad-request', '"cell" is missing'],
    ['null', 'null', 400, 'bad-request', 'must be an object'],
    ['a number', '{"cell": 17}', 400, 'bad-request', 'must be a string'],
    ['a misspelling', '{"cell": "B7", "sell": 1}', 400, 'bad-request', '"sell"'],
    ['a cell off the yard', '{"cell": "K1"}', 422, 'bad-cell', 'K1 is off the yard'],
    ['a Cyrillic letter', '{"cell": "В7"}', 422, 'bad-cell', 'Cyrillic'],
    ['a control code', '{"cell": "\\u001b[2J"}', 422, 'bad-cell', '"?[2J"'],
  ])('%s', async (_, raw, status, code, cause) => {
    const reply = await shoot(raw);
    expect(refusal(reply)).toEqual([status, code]);
    expect(reply.body.detail).toContain(cause);
    expect(reply.headers.get('content-type')).toBe('application/problem+json');
    expect(api.logs.at(-1)).toMatchObject({ writes: 0, requestId: reply.body.requestId });
  });

  it('a bad query, key, path or method', async () => {
    const { ann, path } = game;
    expect((await ann.get(`${path}/events?after=-1`)).body.detail).toContain('"after"');
    expect((await ann.get('/games?status=won')).body.detail).toContain('"status"');
    const longKey = await shoot('{"cell": "A1"}', { 'idempotency-key': 'k'.repeat(256) });
    expect(longKey.body.detail).toContain('Idempotency-Key');
    expect(refusal(await ann.get('/nothing'))).toEqual([404, 'no-such-route']);
    expect(refusal(await ann.get('/games/%E0%A4%A'))).toEqual([404, 'no-such-game']);
    const wrong = await ann.get(`${path}/shots`);
    expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'POST']);
  });
});

it("a body that cannot be read while its sender waits is the server's fault, and is logged", async () => {
  const broken = new ReadableStream({ pull: (body) => body.error(new Error('A broken adapter')) });
  expect(refusal(await shoot(broken))).toEqual([500, 'server-error']);
  expect(api.logs.at(-1).error).toContain('A broken adapter');
});

it('reads JSON under any content type, and after a byte-order mark', async () => {
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  expect((await shoot('{"cell": "A1"}', form)).status).toBe(200);
  expect((await shoot('\ufeff{"cell": "B1"}\r\n')).status).toBe(200);
});

it('logs one line a request, with no secret and nothing that was typed', async () => {
  api.logs.length = 0;
  await shoot('{"cell": "C1"}');
  expect(api.logs).toEqual([
    {
      level: 'info',
      requestId: expect.any(String),
      route: 'POST /games/{id}/shots',
      status: 200,
      ms: expect.any(Number),
      reads: 2,
      writes: 1,
      game: game.id,
      move: 'fire',
      events: 1,
      rulesMs: expect.any(Number),
    },
  ]);
});
