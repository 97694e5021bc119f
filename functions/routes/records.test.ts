import { afterEach, describe, expect, it, vi } from 'vitest';
import { seeded } from '../../shared/engine/random.ts';
import { review } from '../../shared/engine/review.ts';
import { lawns } from '../../shared/games/lawns/index.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { withinSize } from '../records/import.ts';
import { gameKey } from '../store/games.ts';
import { Table } from '../store/table.ts';
import { anApi, refusal, useDatabase, YARD, YARD_CELLS } from '../testing/api.ts';

const embedded = useDatabase();
const newApi = () => anApi(embedded.database);

async function versusBot(api) {
  const ann = await api.signUp('Ann');
  const opponents = [{ type: 'bot', level: 'easy' }];
  const { body } = await ann.post('/games', { opponents, options: { first: 0 } });
  return { ann, path: `/games/${body.id}` };
}

async function finishedGame(api) {
  const game = await api.runningGame();
  for (const cell of YARD_CELLS) await game.fire(game.ann, cell);
  return game;
}

describe('a hint', () => {
  it('is a move that can be posted, against the computer', async () => {
    const { ann, path } = await versusBot(newApi());
    await ann.put(`${path}/lawns`, { random: true });
    const { body: hint } = await ann.get(`${path}/hint`);
    expect(hint.detail.odds[0][0]).toBeCloseTo(0.236, 1);
    expect((await ann.post(`${path}/moves`, hint.move)).status).toBe(200);
  });

  it('is given between people only if the options say so, and to players only', async () => {
    const api = newApi();
    const plain = await api.runningGame();
    expect(refusal(await plain.ann.get(`${plain.path}/hint`))).toEqual([422, 'no-hints']);
    const { bob, path } = await api.runningGame({ options: { hints: true } });
    expect((await bob.get(`${path}/hint`)).status).toBe(200);
    expect(refusal(await plain.ann.get(`${path}/hint`))).toEqual([404, 'no-such-game']);
  });
});

describe('a review', () => {
  afterEach(() => void vi.restoreAllMocks());

  function eachLookAtTheClockTakes(ms) {
    let now = performance.now();
    vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
  }

  it('that is too long for one request is carried on by the next, to the same result', async () => {
    const { ann, path } = await finishedGame(newApi());
    const whole = review(await openRecord((await ann.get(`${path}/record`)).body));
    eachLookAtTheClockTakes(500);
    let { body } = await ann.get(`${path}/review`);
    expect(body).toEqual({ moves: whole.moves.slice(0, body.moves.length), complete: false });
    while (!body.complete) ({ body } = await ann.get(`${path}/review`));
    expect(body).toEqual(whole);
  });

  it('is stored once beside the game, however many ask at once', async () => {
    const { ann, bob, id, path } = await finishedGame(newApi());
    eachLookAtTheClockTakes(0);
    const table = new Table(embedded.database);
    const before = await table.get(gameKey(id));
    const replies = await Promise.all([ann, bob, ann].map((who) => who.get(`${path}/review`)));
    replies.push(await bob.get(`${path}/review`));

    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(replies[0].body.moves.at(-1)).toMatchObject({ seat: 0, chances: [1, 0] });
    expect((await table.get({ ...gameKey(id), sk: 'review' })).revision).toBe(1);
    expect(await table.get(gameKey(id))).toEqual(before);
  });

  it('comes at the end, for whoever may read the game', async () => {
    const api = newApi();
    const { ann, path, invite } = await api.runningGame();
    expect(refusal(await ann.get(`${path}/review`))).toEqual([409, 'game-not-over']);
    await ann.post(`${path}/resign`);
    expect((await api.anonymous.get(`${path}/review`, { 'lawns-link': invite })).status).toBe(200);
    const stranger = await api.signUp('Cy');
    expect(refusal(await stranger.get(`${path}/review`))).toEqual([404, 'no-such-game']);
  });
});

describe('saving', () => {
  it('marks the game as practice, and another player carries it on as it was', async () => {
    const api = newApi();
    const { ann, path } = await versusBot(api);
    await ann.put(`${path}/plan`, { cells: ['B2', 'C7'], finish: true });
    const { body: record } = await ann.post(`${path}/save`);
    const { body: original } = await ann.get(path);
    expect([record.practice, original.practice]).toEqual([true, true]);

    const bob = await api.signUp('Bob');
    const { status, body: copy } = await bob.post('/games/import', record);
    expect([status, copy.view, copy.practice]).toEqual([201, original.view, true]);
    await bob.put(`/games/${copy.id}/lawns`, { lawns: YARD });
    const { steps } = (await bob.post(`/games/${copy.id}/save`)).body;
    const events = steps.flatMap((step) => step.events);
    expect(events).toContainEqual({ type: 'laid', seat: 1, lawns: record.seats[1].orders.layout });
    expect(events.find(({ type }) => type === 'shot').cell).toBe('B2');
  });

  it('is refused, and marks nothing, if another person has a seat or may take one', async () => {
    const api = newApi();
    for (const [{ ann, path }, expected] of [
      [await api.runningGame(), [422, 'not-alone']],
      [await api.invitedGame(), [409, 'not-started']],
    ]) {
      expect(refusal(await ann.post(`${path}/save`))).toEqual(expected);
      expect((await ann.get(path)).body.practice).toBe(false);
    }
  });
});

describe('importing', () => {
  it('plays on from a move in the chosen seat, once for a key', async () => {
    const { ann, path } = await finishedGame(newApi());
    const { body: record } = await ann.get(`${path}/record`);
    const send = (query) => ann.post(`/games/import?${query}`, record, { 'idempotency-key': 'k' });
    const { body: game } = await send('move=7&seat=0&level=expert');
    expect(game).toMatchObject({ status: 'active', you: 0, practice: true, clock: null });
    expect(game.seats[1]).toMatchObject({ type: 'bot', level: 'expert' });
    expect(game.view.yards[1].grid[0]).toBe('xxx.......');
    expect((await send('move=7&seat=0&level=expert')).body.id).toBe(game.id);
    expect(refusal(await send('move=8'))).toEqual([422, 'key-reused']);
  });

  it('refuses what is damaged, unknown or too large, and starts no game', async () => {
    const api = newApi();
    const game = await finishedGame(api);
    const { body: record } = await game.ann.get(`${game.path}/record`);
    const cy = await api.signUp('Cy');
    const send = (change) => cy.post('/games/import?move=5', { ...record, ...change });
    expect((await send({ steps: record.steps.toSpliced(7, 1) })).body).toMatchObject({
      code: 'bad-record',
      place: 'steps[8]',
    });
    expect(refusal(await send({ kind: 'chess' }))).toEqual([422, 'unknown-kind']);
    expect(refusal(await send({ version: 2 }))).toEqual([422, 'newer-record']);
    expect(refusal(await send({ note: 'x'.repeat(1 << 20) }))).toEqual([413, 'too-large']);
    expect((await cy.get('/games')).body.games).toEqual([]);
    expect((await send({ note: 'x'.repeat(900_000) })).status).toBe(201);
  });

  it('refuses a log that would leave its item no room', () => {
    const random = seeded(1);
    const draws = Array.from({ length: 9000 }, () => random.below(2 ** 32));
    const game = { rules: lawns, log: [{ events: [{ type: 'started' }], draws }] };
    expect(withinSize(game).code).toBe('bad-record');
  });
});
