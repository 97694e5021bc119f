import { beforeEach, describe, expect, it } from 'vitest';
import { anApi, ORIGIN, refusal, useDatabase, YARD } from '../../test/support/api.ts';

const embedded = useDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const idsOf = async (player, query = '') =>
  (await player.get(`/games${query}`)).body.games.map(({ id }) => id);

describe('creating', () => {
  it('is Lawns against one invited friend, with three days a turn, when nothing is said', async () => {
    const ann = await api.signUp('Ann');
    const { status, headers, body } = await ann.post('/games');
    expect([status, headers.get('location')]).toEqual([201, `/api/v1/games/${body.id}`]);
    expect(body).toMatchObject({
      kind: 'lawns',
      status: 'waiting',
      you: 0,
      seats: [{ name: 'Ann', deadline: null }, { type: 'invite' }],
      clock: { secondsPerTurn: 259_200, onTimeout: 'claim' },
      inviteUrl: `${ORIGIN}/games/${body.id}#invite=${body.invite}`,
    });
  });

  it.each([
    [{ kind: 'chess' }, 'unknown-kind', 'lawns'],
    [{ kind: 'constructor' }, 'unknown-kind', 'lawns'],
    [{ options: { first: 2 } }, 'bad-options', 'first'],
    [{ options: { frist: 0 } }, 'bad-options', 'frist'],
    [{ kind: 'snakes', options: { board: '5-5' } }, 'bad-board', '5'],
    [{ opponents: [] }, 'bad-opponents', '2 players'],
    [{ opponents: [{ type: 'bot', level: 'toString' }] }, 'bad-opponents', 'easy'],
    [{ opponents: [{ type: 'player', id: 'nobody' }] }, 'bad-opponents', 'nobody'],
    [{ clock: { secondsPerTurn: 2_592_001 } }, 'bad-clock', '30 days'],
  ])('refuses %j, says why and stores nothing', async (request, code, cause) => {
    const ann = await api.signUp('Ann');
    const reply = await ann.post('/games', request);
    expect(refusal(reply)).toEqual([422, code]);
    expect(reply.body.detail).toContain(cause);
    expect(api.logs.at(-1).writes).toBe(0);
  });

  it('stops at 200 unfinished games, until one ends', async () => {
    const limited = anApi(embedded.database, { settings: { limitsOff: false } });
    const { ann, path, bob } = await api.invitedGame();
    await Promise.all(Array.from({ length: 199 }, () => ann.post('/games')));
    const same = limited.withToken(ann.token);
    expect(refusal(await same.post('/games'))).toEqual([409, 'too-many-games']);
    const { id, invite } = (await bob.post('/games')).body;
    expect(refusal(await same.post(`/games/${id}/join`, { invite }))).toEqual([
      409,
      'too-many-games',
    ]);
    expect(await idsOf(ann)).toHaveLength(200);
    await ann.post(`${path}/resign`);
    expect((await same.post('/games')).status).toBe(201);
  });
});

describe('invitations', () => {
  it('seat a friend by the secret or by the whole link', async () => {
    for (const spell of [({ invite }) => invite, ({ inviteUrl }) => ` <${inviteUrl}>. `]) {
      const { ann, bob, path } = await api.invitedGame();
      const { body } = await bob.post(`${path}/join`, {
        invite: spell((await ann.get(path)).body),
      });
      expect(body).toMatchObject({ status: 'active', you: 1, waitingFor: [0, 1] });
      expect((await ann.get(path)).body.invite).toBeUndefined();
    }
  });

  it('change nothing when opened, and show only what a spectator may see', async () => {
    const { ann, path, invite } = await api.invitedGame();
    const before = await ann.put(`${path}/lawns`, { lawns: YARD });
    const { body, text } = await api.anonymous.get(path, { 'lawns-link': invite });
    expect(body).toMatchObject({ you: null, yourSeats: [], status: 'waiting' });
    expect(text).not.toMatch(/#|A1-D1/);
    expect((await ann.get(path)).body).toEqual(before.body);
  });

  it('never seat their creator twice', async () => {
    const { ann, path, invite } = await api.invitedGame();
    const { body } = await ann.post(`${path}/join`, { invite });
    expect(body).toMatchObject({ status: 'waiting', yourSeats: [0] });
  });

  it('go to one of several racing joins, and the losers have no such game', async () => {
    const { path, invite, id } = await api.invitedGame();
    const guests = await Promise.all([...'CDEFGH'].map((name) => api.signUp(name)));
    const replies = await Promise.all(
      guests.map((guest) => guest.post(`${path}/join`, { invite })),
    );
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    for (const [index, guest] of guests.entries()) {
      const won = replies[index].status === 200;
      if (!won) expect(refusal(replies[index])).toEqual([409, 'seat-taken']);
      expect(await idsOf(guest)).toEqual(won ? [id] : []);
    }
  });

  it('once used, open the game for its players', async () => {
    const { bob, path, invite } = await api.joinedGame();
    expect((await bob.get(path, { 'lawns-link': invite })).body.you).toBe(1);
  });
});

describe('access', () => {
  it('gives a stranger the same 404 as for a game that does not exist', async () => {
    const { path, invite } = await api.runningGame();
    const eve = await api.signUp('Eve');
    const missing = (await eve.get('/games/0000000000000000')).body;
    const replies = [
      await eve.get(path),
      await eve.get(path, { 'lawns-link': 'guess' }),
      await eve.get(`${path}/events`),
      await eve.get(`${path}/record`),
      await eve.post(`${path}/join`, { invite: 'guess' }),
      await eve.post(`${path}/shots`, { cell: 'A1' }, { 'lawns-link': invite }),
      await eve.put(`${path}/lawns`, { random: true }),
      await eve.post(`${path}/resign`),
      await eve.get(`/games/${'x'.repeat(3000)}`),
    ];
    for (const { body } of replies) expect(body).toEqual({ ...missing, requestId: body.requestId });
  });

  it('does not let a player see or act for the other', async () => {
    const { bob, path } = await api.runningGame();
    expect(refusal(await bob.get(`${path}?seat=0`))).toEqual([422, 'not-your-seat']);
    const shot = await bob.post(`${path}/shots?seat=0`, { cell: 'A1' });
    expect(refusal(shot)).toEqual([422, 'not-your-seat']);
    expect(refusal(await bob.post(`${path}/resign?seat=0`))).toEqual([422, 'not-your-seat']);
  });

  it('keeps the record back until the game ends', async () => {
    const { ann, bob, path } = await api.runningGame();
    expect(refusal(await ann.get(`${path}/record`))).toEqual([409, 'game-not-over']);
    await bob.post(`${path}/resign`);
    expect((await ann.get(`${path}/record`)).text).toContain('A1-D1');
  });

  it('shows one device the seat that is awaited, or the one asked for', async () => {
    const ann = await api.signUp('Ann');
    const { body } = await ann.post('/games', { opponents: [{ type: 'me' }] });
    const path = `/games/${body.id}`;
    expect(body).toMatchObject({ yourSeats: [0, 1], you: 0, clock: null });
    await ann.put(`${path}/lawns`, { lawns: YARD });
    expect((await ann.get(path)).text).not.toContain('#');
    expect((await ann.get(`${path}?seat=0`)).body.view.yards[0].lawns).toEqual(YARD);
  });
});

describe('reading', () => {
  it('answers 304 until something changes, however the ETag is spelled', async () => {
    const { ann, bob, path, fire } = await api.runningGame();
    const etag = (await bob.get(path)).headers.get('etag');
    for (const spelled of [etag, `W/${etag}`, `"old", ${etag}`, etag.slice(1, -1)]) {
      expect((await bob.get(path, { 'if-none-match': spelled })).status).toBe(304);
    }
    await fire(ann, 'A1');
    expect((await bob.get(path, { 'if-none-match': etag })).status).toBe(200);
  });

  it('numbers events without gaps for each caller, up to their version', async () => {
    const { ann, path, fire, invite } = await api.runningGame();
    await fire(ann, 'A1');
    for (const reader of [ann, api.caller({ 'lawns-link': invite })]) {
      const { version } = (await reader.get(path)).body;
      const { events } = (await reader.get(`${path}/events`)).body;
      expect(events.map(({ number }) => number)).toEqual(events.map((_, index) => index + 1));
      expect(events).toHaveLength(version);
      const later = await reader.get(`${path}/events?after=${version - 1}`);
      expect(later.body.events).toEqual([events.at(-1)]);
    }
  });
});

describe('resigning', () => {
  it('cancels a game that has not started, and its invitation', async () => {
    const { ann, bob, path, invite } = await api.invitedGame();
    const { body } = await ann.post(`${path}/resign`);
    expect(body).toMatchObject({
      status: 'cancelled',
      winners: [],
      ending: { reason: 'cancelled' },
    });
    expect(refusal(await bob.post(`${path}/join`, { invite }))).toEqual([409, 'game-over']);
  });

  it('gives a running game to the other, out of turn too', async () => {
    const { bob, path } = await api.runningGame();
    const { body } = await bob.post(`${path}/resign`);
    expect(body).toMatchObject({
      status: 'finished',
      winners: [0],
      ending: { reason: 'resigned' },
    });
  });
});

describe('my games', () => {
  it('put my turn first, and can be filtered', async () => {
    const { ann, bob, id: mine } = await api.runningGame();
    const theirs = await api.runningGame({ ann, bob, options: { first: 1 } });
    const waiting = await api.invitedGame({ ann, bob });
    await ann.put(`${waiting.path}/lawns`, { random: true });
    const ended = await api.joinedGame({ ann, bob });
    await ann.post(`${ended.path}/resign`);

    expect(await idsOf(ann)).toEqual([mine, theirs.id, waiting.id, ended.id]);
    expect(await idsOf(ann, '?turn=mine')).toEqual([mine]);
    expect(await idsOf(ann, '?status=waiting&cursor=')).toEqual([waiting.id]);
    expect(await idsOf(ann, '?status=finished')).toEqual([ended.id]);
    expect((await ann.get('/games')).body.games[0]).toEqual((await ann.get(`/games/${mine}`)).body);
  });

  it('page through history, and read the same before and after the worker', async () => {
    const ann = await api.signUp('Ann');
    const ended = [];
    for (let count = 0; count < 25; count++) {
      const { id } = (await ann.post('/games')).body;
      api.wait(1000);
      await ann.post(`/games/${id}/resign`);
      ended.unshift(id);
    }
    const before = (await ann.get('/games')).body.games;
    await api.work();

    const first = (await ann.get('/games')).body;
    // The player, their links, their history and their unread chat.
    expect(api.logs.at(-1).reads).toBe(4);
    const second = (await ann.get(`/games?cursor=${first.cursor}`)).body;
    expect([first.games.length, second.cursor]).toEqual([20, null]);
    expect([...first.games, ...second.games]).toEqual(before);
    expect(before.map(({ id }) => id)).toEqual(ended);
    expect(refusal(await ann.get('/games?cursor=nonsense'))).toEqual([400, 'bad-request']);
  });
});
