import { beforeEach, describe, expect, it } from 'vitest';
import { anApi, refusal, useDatabase, YARD, YARD_CELLS } from '../../test/support/api.ts';

const embedded = useDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const shotsIn = async (player, path) =>
  (await player.get(`${path}/events`)).body.events.filter(({ type }) => type === 'shot');

describe('placing', () => {
  it('takes a list, a grid or a random layout, before anyone joins and again after', async () => {
    const { ann, bob, path, invite } = await api.invitedGame();
    const listed = await ann.put(`${path}/lawns`, { lawns: YARD });
    const { grid } = listed.body.view.yards[0];
    expect(grid.slice(0, 2)).toEqual(['####.###..', '..........']);
    expect(listed.body).toMatchObject({ status: 'waiting', waitingFor: [1] });

    await bob.post(`${path}/join`, { invite });
    const random = await ann.put(`${path}/lawns`, { random: true });
    expect(random.body.view.yards[0].grid).not.toEqual(grid);
    const drawn = await ann.put(`${path}/lawns`, { grid });
    expect(drawn.body.view.yards[0].lawns).toEqual(YARD);
  });

  it('hides from the opponent even that a layout was changed', async () => {
    const { ann, bob, path } = await api.joinedGame();
    await ann.put(`${path}/lawns`, { lawns: YARD });
    const before = await bob.get(path);
    api.wait(5000);
    await ann.put(`${path}/lawns`, { random: true });
    expect((await bob.get(path)).text).toBe(before.text);
  });

  it('refuses a bad layout with its faults, and keeps the one before', async () => {
    const { ann, path } = await api.joinedGame();
    const before = await ann.put(`${path}/lawns`, { lawns: YARD });
    const refused = await ann.put(`${path}/lawns`, { lawns: YARD.with(9, 'C6') });
    expect(refusal(refused)).toEqual([422, 'bad-layout']);
    expect(refused.body.faults.map(({ cells }) => cells)).toEqual([
      ['B5', 'C6'],
      ['D5', 'C6'],
    ]);
    expect((await ann.get(path)).body).toEqual(before.body);
  });

  it('fixes the layouts once both have placed', async () => {
    const { ann, path } = await api.runningGame();
    expect(refusal(await ann.put(`${path}/lawns`, { random: true }))).toEqual([409, 'lawns-fixed']);
  });

  it('keeps both of two layouts sent at once, and starts play once', async () => {
    for (let round = 0; round < 10; round++) {
      const { ann, bob, path } = await api.joinedGame();
      const replies = await Promise.all(
        [ann, bob].map((p) => p.put(`${path}/lawns`, { random: true })),
      );
      for (const [seat, player] of [ann, bob].entries()) {
        const { view } = (await player.get(path)).body;
        expect(view.phase).toBe('shooting');
        expect(view.yards[seat].lawns).toEqual(replies[seat].body.view.yards[seat].lawns);
      }
      const { events } = (await ann.get(`${path}/events`)).body;
      expect(events.filter(({ type }) => type === 'began')).toHaveLength(1);
    }
  });

  it('draws a different layout and lot for each game', async () => {
    const games = [];
    for (let round = 0; round < 30; round++) {
      const { ann, bob, path } = await api.joinedGame({ options: {} });
      await ann.put(`${path}/lawns`, { random: true });
      games.push((await bob.put(`${path}/lawns`, { random: true })).body);
    }
    expect(new Set(games.map(({ view }) => view.yards[1].lawns.join())).size).toBe(30);
    expect(new Set(games.map(({ waitingFor }) => waitingFor[0])).size).toBe(2);
  });
});

describe('firing', () => {
  it('plays a game to its end, and then shows both yards', async () => {
    const { ann, bob, path, fire } = await api.runningGame();
    expect((await fire(ann, 'j 10')).body).toMatchObject({
      result: 'missed',
      events: [{ type: 'shot', seat: 0, cell: 'J10', result: 'missed' }],
      game: { waitingFor: [1] },
    });
    const results = [];
    for (const cell of YARD_CELLS) results.push((await fire(bob, cell)).body.result);
    expect(results.slice(0, 5)).toEqual(['bite', 'bite', 'bite', 'ate', 'bite']);

    const { body } = await ann.get(path);
    expect(body).toMatchObject({ status: 'finished', winners: [1], waitingFor: [] });
    expect(body.view.yards[1].lawns).toEqual(YARD);
  });

  it('answers game over before already shot, and that before not your turn', async () => {
    const { ann, path, fire } = await api.runningGame();
    for (const cell of ['A5', 'B5', 'J10']) await fire(ann, cell);
    expect((await fire(ann, 'A5')).body).toMatchObject({ code: 'already-shot', result: 'bite' });
    expect((await fire(ann, 'B5')).body).toMatchObject({ status: 409, result: 'ate' });
    expect(refusal(await fire(ann, 'A1'))).toEqual([409, 'not-your-turn']);
    await ann.post(`${path}/resign`);
    expect(refusal(await fire(ann, 'A5'))).toEqual([409, 'game-over']);
  });

  it('takes the same shot through the moves route', async () => {
    const { ann, path } = await api.runningGame();
    const { body } = await ann.post(`${path}/moves`, { type: 'fire', cell: 'D5' });
    expect(body.events).toMatchObject([{ result: 'ate', lawn: 'D5' }]);
  });

  it('does not let a player post the moves that only a standing layout makes', async () => {
    const { ann, path } = await api.joinedGame();
    expect(refusal(await ann.post(`${path}/moves`, { type: 'ready' }))).toEqual([422, 'bad-move']);
  });

  it('makes one event of the same shot sent 50 times at once', async () => {
    const { ann, path, fire } = await api.runningGame();
    const replies = await Promise.all(Array.from({ length: 50 }, () => fire(ann, 'A1')));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.filter(({ body }) => body.code === 'already-shot')).toHaveLength(49);
    expect(await shotsIn(ann, path)).toHaveLength(1);
  });

  it('counts exactly the legal ones of 50 racing shots', async () => {
    const { ann, path, fire } = await api.runningGame();
    const misses = [7, 8, 9, 10].flatMap((row) => [...'ABCDEFGH'].map((column) => column + row));
    const cells = [...YARD_CELLS.slice(0, 18), ...misses];
    expect(cells).toHaveLength(50);
    const replies = await Promise.all(cells.map((cell) => fire(ann, cell)));

    const told = replies.filter(({ status }) => status === 200).map(({ body }) => body.events[0]);
    const stored = await shotsIn(ann, path);
    expect(told.sort((a, b) => a.number - b.number)).toEqual(stored);
    expect(stored.findIndex(({ result }) => result === 'missed')).toBe(stored.length - 1);
    const refused = replies.filter(({ body }) => body.code === 'not-your-turn');
    expect(refused).toHaveLength(50 - stored.length);
  });

  it('keeps all of 19 racing shots that are all legal', async () => {
    const { ann, path, fire } = await api.runningGame();
    const replies = await Promise.all(YARD_CELLS.slice(1).map((cell) => fire(ann, cell)));
    expect(replies.map(({ status }) => status)).toEqual(Array(19).fill(200));
    expect(await shotsIn(ann, path)).toHaveLength(19);
  });

  it('costs two reads and one write, and an unchanged poll two reads', async () => {
    const { ann, path, fire } = await api.runningGame();
    const { headers } = await fire(ann, 'A1');
    expect(api.logs.at(-1)).toMatchObject({ reads: 2, writes: 1, move: 'fire', events: 1 });
    await ann.get(path, { 'if-none-match': headers.get('etag') });
    expect(api.logs.at(-1)).toMatchObject({ status: 304, reads: 2, writes: 0 });
  });
});

describe('planned shots', () => {
  it('play against each other in one write, and stay secret', async () => {
    const { ann, bob, path } = await api.runningGame();
    const before = await ann.get(path);
    const planned = await bob.put(`${path}/plan`, { cells: ['A10', 'B10', 'C10', 'D10'] });
    expect(planned.body.view.plan.cells).toHaveLength(4);
    expect((await ann.get(path)).text).toBe(before.text);

    await ann.put(`${path}/plan`, { cells: ['a9', 'b9'] });
    expect(api.logs.at(-1).writes).toBe(1);
    const cells = (await shotsIn(ann, path)).map(({ cell }) => cell);
    expect(cells).toEqual(['A9', 'A10', 'B9', 'B10']);
    expect((await bob.get(path)).body.view.plan.cells).toEqual(['C10', 'D10']);
  });

  it("are among the events of the opponent's shot", async () => {
    const { ann, bob, path, fire } = await api.runningGame();
    await bob.put(`${path}/plan`, { cells: ['D5', 'J10'] });
    const { body } = await fire(ann, 'J9');
    expect(body.result).toBe('missed');
    expect(body.events.map(({ result }) => result)).toEqual(['missed', 'ate', 'missed']);
  });
});
