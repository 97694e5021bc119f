import { build } from 'rolldown';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { YARD } from '../../../test/support/api.ts';
import { startTestServer } from '../../../test/support/local-server.ts';
import { startProxy } from '../../../test/support/proxy.ts';
import { LIMITS } from '../../limits.ts';
import { createClient } from './index.ts';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

/** Ann shoots first. */
async function runningGame(bobsOptions) {
  const { client: ann } = await server.signUp('Ann');
  const { client: bob } = await server.signUp('Bob', bobsOptions);
  const { id, invite } = await ann.createGame({ options: { first: 0 } });
  await bob.join(invite);
  await ann.place(id, { lawns: YARD });
  await bob.move(id, { type: 'place', lawns: YARD });
  return { ann, bob, id };
}

it('plays, reads events, resigns and downloads the record', async () => {
  const { ann, bob, id } = await runningGame();
  const { version } = await bob.getGame(id);
  await bob.plan(id, { cells: ['J9'] });
  await ann.fire(id, 'j 10');
  expect(await bob.events(id, version)).toMatchObject([{ cell: 'J10' }, { cell: 'J9' }]);
  expect(await ann.resign(id)).toMatchObject({ status: 'finished', winners: [1] });
  expect(await bob.record(id)).toMatchObject({ kind: 'lawns' });
  expect(await bob.waitForTurn(id)).toMatchObject({ status: 'finished' });
});

it('throws refusals with the fields that they add, and repeats a write by its key', async () => {
  const { ann, id } = await runningGame();
  const first = await ann.fire(id, 'A1', { idempotencyKey: 'one' });
  expect(await ann.fire(id, 'A1', { idempotencyKey: 'one' })).toEqual(first);
  const refused = { status: 409, code: 'already-shot', problem: { result: 'bite' } };
  await expect(ann.fire(id, 'A1')).rejects.toMatchObject(refused);
});

it('polls by ETag, and can make a move depend on it', async () => {
  const { ann, id } = await runningGame();
  const { etag } = await ann.pollGame(id);
  expect(await ann.pollGame(id, etag)).toBeNull();
  await ann.fire(id, 'A1', { ifMatch: etag });
  await expect(ann.fire(id, 'B1', { ifMatch: etag })).rejects.toMatchObject({ code: 'stale-game' });
});

it('waits for its turn with conditional requests, and tells of each change', async () => {
  const statuses = [];
  const noting = async (...request) => {
    const response = await fetch(...request);
    statuses.push(response.status);
    return response;
  };
  const { ann, bob, id } = await runningGame({ fetch: noting });
  const onChange = vi.fn();
  const waiting = bob.waitForTurn(id, { intervalMs: 5, onChange });
  await vi.waitUntil(() => statuses.includes(304), { timeout: 60_000 });
  await ann.fire(id, 'J10');
  expect(await waiting).toMatchObject({ waitingFor: [1] });
  expect(onChange).toHaveBeenCalledTimes(2);
});

it('takes the same ETag for no change, behind a proxy that drops If-None-Match', async () => {
  const proxy = await startProxy(server.url, ({ headers }) => delete headers['if-none-match']);
  onTestFinished(proxy.close);
  const { ann, bob, id } = await runningGame({ url: proxy.url });
  const { etag } = await bob.pollGame(id);
  expect(await bob.pollGame(id, etag)).toBeNull();
  expect(await bob.pollGame(id, `W/${etag}`)).toBeNull();

  const onChange = vi.fn();
  const before = proxy.answers.length;
  const waiting = bob.waitForTurn(id, { intervalMs: 5, onChange });
  await vi.waitUntil(() => proxy.answers.length > before + 3, { timeout: 60_000 });
  await ann.fire(id, 'J10');
  expect(await waiting).toMatchObject({ waitingFor: [1] });
  expect(onChange).toHaveBeenCalledTimes(2);
  expect(proxy.answers.map(({ status }) => status)).not.toContain(304);
});

it('reads a game by its link with no token, and joins by the whole link', async () => {
  const { client: ann } = await server.signUp('Ann');
  const { client: bob } = await server.signUp('Bob');
  const { id, inviteUrl: link } = await ann.createGame();
  expect(await createClient({ url: server.url }).getGame(id, { link })).toMatchObject({
    you: null,
  });
  expect(await bob.join(`<${link}>.`)).toMatchObject({ id, you: 1 });
});

it('pages through every game', async () => {
  const { client } = await server.signUp('Ann');
  const made = [];
  while (made.length < LIMITS.historyPage + 2) {
    made.push((await client.resign((await client.createGame()).id)).id);
  }
  await vi.waitUntil(async () => (await client.listGames()).cursor, { timeout: 60_000 });
  const listed = [];
  for await (const { id } of client.games()) listed.push(id);
  expect(listed.sort()).toEqual(made.sort());
});

it('reaches any route by its key', async () => {
  const { client } = await server.signUp('Ann');
  const { id: tokenId, token } = await client.request('POST /me/tokens', { body: { name: 'bot' } });
  const bot = createClient({ url: server.url, token });
  expect(await bot.me()).toMatchObject({ name: 'Ann' });
  await client.request('DELETE /me/tokens/{tokenId}', { params: { tokenId } });
  await expect(bot.me()).rejects.toMatchObject({ code: 'bad-token' });
});

it('brings no other package into a bundle', async () => {
  const { output } = await build({ input: `${import.meta.dirname}/index.ts`, write: false });
  expect(output[0].moduleIds).toContain(`${import.meta.dirname}/client.ts`);
  expect(output[0].moduleIds.filter((path) => path.includes('node_modules'))).toEqual([]);
});
