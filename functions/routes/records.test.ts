import { afterEach, describe, expect, it, vi } from 'vitest';
import { review } from '../../shared/engine/analysis/review.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { lawns } from '../../shared/games/lawns/index.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { anApi, refusal, useDatabase, YARD, YARD_CELLS } from '../../test/support/api.ts';
import { HINTS, REVIEWS } from '../records/advice-limits.ts';
import { withinSize } from '../records/import.ts';
import { compress } from '../store/item.ts';
import { gameKey } from '../store/games.ts';
import { Table } from '../store/table.ts';

const embedded = useDatabase();
const newApi = () => anApi(embedded.database);
const limitedApi = (address) =>
  anApi(embedded.database, { address, settings: { limitsOff: false } });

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

afterEach(() => void vi.restoreAllMocks());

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

  it('is refused past its limit, to that player alone and until the minute is over', async () => {
    const api = limitedApi('192.0.2.2');
    const { ann, bob, path } = await api.runningGame({ options: { hints: true } });
    const { body: hint } = await bob.get(`${path}/hint`);
    vi.spyOn(lawns.advisor, 'hint').mockReturnValue(hint);
    for (let asked = 0; asked < HINTS.most; asked++) {
      expect((await ann.get(`${path}/hint`)).status).toBe(200);
    }
    const refused = await ann.get(`${path}/hint`);
    expect([...refusal(refused), refused.headers.get('retry-after')]).toEqual([
      429,
      'too-fast',
      '60',
    ]);
    expect(lawns.advisor.hint).toHaveBeenCalledTimes(HINTS.most);
    expect((await bob.get(`${path}/hint`)).status).toBe(200);
    api.wait(60_000);
    expect((await ann.get(`${path}/hint`)).status).toBe(200);
  });
});

describe('a review', () => {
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

  it('lets the event loop turn between any two moves, however many are worked out', async () => {
    const api = newApi();
    const games = [await finishedGame(api), await finishedGame(api)];
    eachLookAtTheClockTakes(0);
    const { judge } = lawns.advisor;
    let hasTurned = true;
    const turns = [];
    vi.spyOn(lawns.advisor, 'judge').mockImplementation((knowledge, move, random) => {
      if (move.type === 'fire') {
        turns.push(hasTurned);
        hasTurned = false;
        setImmediate(() => (hasTurned = true));
      }
      return judge(knowledge, move, random);
    });
    await Promise.all(games.map(({ ann, path }) => ann.get(`${path}/review`)));
    expect(turns).toEqual(Array(2 * YARD_CELLS.length).fill(true));
  });

  it('is limited for a player and for a reader by link, but not once it is complete', async () => {
    const api = limitedApi('192.0.2.3');
    const { ann, bob, path, invite } = await finishedGame(api);
    const askers = [ann, api.caller({ 'lawns-link': invite })];
    // So slow that each request adds one move.
    eachLookAtTheClockTakes(10_000);
    for (const asker of askers) {
      for (let asked = 0; asked < REVIEWS.most; asked++) {
        expect((await asker.get(`${path}/review`)).body.complete).toBe(false);
      }
      expect(refusal(await asker.get(`${path}/review`))).toEqual([429, 'too-fast']);
    }
    eachLookAtTheClockTakes(0);
    const { body: whole } = await bob.get(`${path}/review`);
    expect(whole.complete).toBe(true);
    for (const asker of askers) expect((await asker.get(`${path}/review`)).body).toEqual(whole);
  });

  it('that an earlier version stored is worked out again', async () => {
    const { ann, id, path } = await newApi().runningGame();
    await ann.post(`${path}/resign`);
    const moves = [2, 3, 4, 5].map((step) => ({ step, seat: step % 2, chances: [0.52, 0.48] }));
    const old = { ...gameKey(id), sk: 'review', packed: compress({ moves, complete: true }) };
    await new Table(embedded.database).putIfAt(null, old);
    const { body } = await ann.get(`${path}/review`);
    expect([body.complete, body.moves.length, body.moves.at(-1).chances]).toEqual([
      true,
      4,
      [0, 1],
    ]);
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

  it('plays on from the beginning of a game whose creator was ready before the guest came', async () => {
    const { ann, bob, path, invite } = await newApi().invitedGame();
    await ann.put(`${path}/lawns`, { lawns: YARD });
    await bob.post(`${path}/join`, { invite });
    await bob.post(`${path}/resign`);
    const { body: record } = await ann.get(`${path}/record`);
    const { status, body: game } = await bob.post('/games/import?move=0&seat=1', record);
    expect([status, game.status]).toEqual([201, 'active']);
    await bob.put(`/games/${game.id}/lawns`, { lawns: YARD });
    expect((await bob.get(`/games/${game.id}`)).body.view.phase).toBe('shooting');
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
