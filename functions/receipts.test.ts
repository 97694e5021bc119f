import { beforeEach, describe, expect, it } from 'vitest';
import { anApi, refusal, useDatabase, YARD_CELLS } from '../test/support/api.ts';
import { loadGame } from './store/games.ts';
import { Table } from './store/table.ts';

const embedded = useDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const key = (value) => ({ 'idempotency-key': value });

describe('Idempotency-Key', () => {
  it('gives a repeat the first result and events, with the game as it is now', async () => {
    const { ann, bob, fire } = await api.runningGame();
    const first = await fire(ann, 'J10', key('one'));
    await fire(bob, 'A1');
    const { body } = await fire(ann, 'J10', key('one'));
    expect(body).toMatchObject({ result: 'missed', events: first.body.events });
    expect(body.game.version).toBe(first.body.game.version + 1);
  });

  it('answers 20 copies sent at once alike', async () => {
    const { ann, fire } = await api.runningGame();
    const replies = await Promise.all(Array.from({ length: 20 }, () => fire(ann, 'A1', key('k'))));
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(replies[0].body.result).toBe('bite');
  });

  it('refuses another body, and forgets a refusal', async () => {
    const { ann, bob, fire } = await api.runningGame();
    expect(refusal(await fire(bob, 'A1', key('k')))).toEqual([409, 'not-your-turn']);
    await fire(ann, 'J10', key('k'));
    expect(refusal(await fire(ann, 'J9', key('k')))).toEqual([422, 'key-reused']);
    expect((await fire(bob, 'A1', key('k'))).body.result).toBe('bite');
  });

  it("keeps a seat's last 8, whatever else is written", async () => {
    const { ann, bob, path, fire } = await api.runningGame();
    for (const cell of YARD_CELLS.slice(0, 8)) await fire(ann, cell, key(cell));
    for (const cell of YARD_CELLS.slice(8, 18)) await fire(ann, cell);
    for (const cell of YARD_CELLS.slice(0, 10))
      await bob.put(`${path}/plan`, { cells: [cell] }, key(cell));
    expect((await fire(ann, 'A1', key('A1'))).body.result).toBe('bite');
  });

  it('does not shuffle a random layout again', async () => {
    const { ann, path } = await api.joinedGame();
    const place = () => ann.put(`${path}/lawns`, { random: true }, key('k'));
    expect((await place()).text).toBe((await place()).text);
  });

  it('makes one game for each player and key', async () => {
    const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
    const create = (player, body) => player.post('/games', body, key('k'));
    const replies = await Promise.all([
      create(ann, { kind: 'lawns', options: { first: 0, hints: false } }),
      create(ann, { options: { hints: false, first: 0 }, kind: 'lawns' }),
    ]);
    expect(replies[1].body).toEqual(replies[0].body);
    expect((await ann.get('/games')).body.games).toHaveLength(1);
    expect(refusal(await create(ann, { clock: null }))).toEqual([422, 'key-reused']);
    expect((await create(bob, {})).body.id).not.toBe(replies[0].body.id);
  });
});

describe('If-Match', () => {
  it('lets a write through only while the game is as it was read', async () => {
    const { ann, path, fire } = await api.runningGame();
    const stale = { 'if-match': (await ann.get(path)).headers.get('etag') };
    const first = await fire(ann, 'A1', { ...stale, ...key('k') });
    expect(refusal(await fire(ann, 'B1', stale))).toEqual([412, 'stale-game']);
    expect((await fire(ann, 'A1', { ...stale, ...key('k') })).status).toBe(200);
    expect((await fire(ann, 'B1', { 'if-match': first.headers.get('etag') })).status).toBe(200);
  });
});

it('keeps hashes that cannot be worked out from the request alone', async () => {
  const { ann, bob, id, path } = await api.joinedGame();
  for (const player of [ann, bob]) await player.put(`${path}/plan`, { cells: [] }, key('same'));
  const { receipts } = await loadGame(new Table(embedded.database), id);
  const [anns, bobs] = receipts.filter(({ request }) => request);
  expect(anns.request).not.toBe(bobs.request);
});
