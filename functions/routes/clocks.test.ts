import { beforeEach, describe, expect, it } from 'vitest';
import { totalLeftMs } from '../../shared/api/total-left.ts';
import { DAY, HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { anApi, refusal, useFreshDatabase } from '../../test/support/api.ts';

const embedded = useFreshDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const FORFEIT = { clock: { secondsPerTurn: 3 * 86_400, onTimeout: 'forfeit' } };

/** For each seat, in hours. */
async function timeLeft({ ann, path }) {
  const { seats } = (await ann.get(path)).body;
  return seats.map(
    ({ deadline }) => deadline && (Date.parse(deadline) - api.services.now()) / HOUR,
  );
}

async function after(ms, { ann, path }) {
  api.wait(ms);
  await api.work();
  return (await ann.get(path)).body;
}

describe('a clock', () => {
  it('covers placing, and restarts with a move but not with a new layout or a plan', async () => {
    const game = await api.joinedGame();
    const { ann, bob, path } = game;
    expect(await timeLeft(game)).toEqual([72, 72]);
    api.wait(DAY);
    await ann.put(`${path}/lawns`, { random: true });
    await ann.put(`${path}/lawns`, { random: true });
    expect(await timeLeft(game)).toEqual([null, 48]);
    await bob.put(`${path}/lawns`, { random: true });
    api.wait(DAY);
    await ann.put(`${path}/plan`, { cells: [] });
    expect(await timeLeft(game)).toEqual([48, null]);
  });

  it('lets the opponent claim only after the deadline, and the late player move until then', async () => {
    const game = await api.runningGame();
    const { ann, bob, path, fire } = game;
    api.wait(3 * DAY - 1);
    expect(refusal(await bob.post(`${path}/claim`))).toEqual([409, 'not-overdue']);
    expect((await after(DAY, game)).status).toBe('active');
    expect(refusal(await ann.post(`${path}/claim`))).toEqual([409, 'not-overdue']);
    await fire(ann, 'A1');
    expect(await timeLeft(game)).toEqual([72, null]);
    api.wait(3 * DAY);
    const { body } = await bob.post(`${path}/claim`);
    expect(body).toMatchObject({ status: 'finished', winners: [1], ending: { reason: 'timeout' } });
  });

  it('can be given more time by the opponent, never by its owner', async () => {
    const game = await api.runningGame();
    api.wait(4 * DAY);
    expect(refusal(await game.ann.post(`${game.path}/extend`))).toEqual([409, 'no-clock']);
    await game.bob.post(`${game.path}/extend`);
    expect(await timeLeft(game)).toEqual([72, null]);
  });

  it('forfeits with no reader, and list and game agree', async () => {
    const game = await api.runningGame(FORFEIT);
    const ended = await after(3 * DAY, game);
    expect(ended).toMatchObject({ status: 'finished', winners: [1] });
    expect(ended).toMatchObject((await game.ann.get('/games')).body.games[0]);
  });

  it('forfeits at the next write if the worker is late', async () => {
    const { ann, path, fire } = await api.runningGame(FORFEIT);
    api.wait(3 * DAY);
    expect(refusal(await fire(ann, 'A1'))).toEqual([409, 'game-over']);
    expect((await ann.get(path)).body.winners).toEqual([1]);
  });

  it('gives a move that races a claim one outcome', async () => {
    for (let round = 0; round < 5; round++) {
      const { ann, bob, path, fire } = await api.runningGame();
      api.wait(3 * DAY);
      const [shot, claim] = await Promise.all([fire(ann, 'A1'), bob.post(`${path}/claim`)]);
      expect([shot.status, claim.status].sort()).toEqual([200, 409]);
      expect((await ann.get(path)).body.status).toBe(shot.status === 200 ? 'active' : 'finished');
    }
  });

  it.each([{}, FORFEIT])('cancels a game in which neither has placed (%j)', async (settings) => {
    const game = await after(3 * DAY, await api.joinedGame(settings));
    expect(game).toMatchObject({ status: 'cancelled', winners: [], ending: { reason: 'timeout' } });
  });
});

describe('an outage', () => {
  it('is given back to every running clock, once', async () => {
    const game = await api.runningGame(FORFEIT);
    api.wait(DAY);
    await api.sleep(DAY);
    await Promise.all([api.work(), api.work()]);
    expect(await timeLeft(game)).toEqual([48, null]);
    await after(HOUR, game);
    expect(await timeLeft(game)).toEqual([47, null]);
  });

  it('costs nobody their game, even before the worker has noticed it', async () => {
    const game = await api.runningGame();
    await api.sleep(100 * DAY);
    expect(refusal(await game.bob.post(`${game.path}/claim`))).toEqual([409, 'not-overdue']);
    await api.work();
    expect(await timeLeft(game)).toEqual([72, null]);
  });
});

describe('a holiday', () => {
  it('keeps the time that was left, however often it is taken', async () => {
    const game = await api.runningGame(FORFEIT);
    for (const left of [62, 52, 42]) {
      api.wait(10 * HOUR);
      await game.ann.put('/me/holiday', { days: 10 });
      expect((await after(5 * DAY, game)).status).toBe('active');
      await game.ann.delete('/me/holiday');
      expect(await timeLeft(game)).toEqual([left, null]);
    }
    expect((await game.ann.get('/me')).body.holiday).toEqual({ until: null, daysLeft: 15 });
  });

  it('holds a turn that begins during it, also in a game joined during it', async () => {
    const game = await api.runningGame();
    const { ann, bob } = game;
    await bob.put('/me/holiday', { days: 7 });
    api.wait(DAY);
    await game.fire(ann, 'J10');
    expect(await timeLeft(game)).toEqual([null, 6 * 24 + 72]);
    expect(await timeLeft(await api.joinedGame({ ann, bob }))).toEqual([72, 6 * 24 + 72]);
  });

  it('does not pause a quick clock, or rescue one that has run out', async () => {
    const late = await api.runningGame();
    api.wait(3 * DAY + HOUR);
    const quick = await api.runningGame({ ann: late.ann, clock: { secondsPerTurn: 3600 } });
    await late.ann.put('/me/holiday', { days: 7 });
    expect([await timeLeft(late), await timeLeft(quick)]).toEqual([
      [-1, null],
      [1, null],
    ]);
  });

  it('protects a game that it has not reached yet', async () => {
    const { ann, bob } = await api.invitedGame();
    const games = [];
    for (let count = 0; count < 22; count++) games.push(await api.runningGame({ ann, bob }));
    api.wait(3 * DAY - MINUTE);
    await ann.put('/me/holiday', { days: 1 });
    api.wait(HOUR);
    for (const { path } of games) expect((await bob.post(`${path}/claim`)).status).toBe(409);
  });

  it('is limited to 30 days in any year', async () => {
    const ann = await api.signUp('Ann');
    await ann.put('/me/holiday', { days: 25 });
    expect(refusal(await ann.put('/me/holiday', { days: 1 }))).toEqual([409, 'on-holiday']);
    api.wait(100 * DAY);
    expect(refusal(await ann.put('/me/holiday', { days: 6 }))).toEqual([422, 'no-holiday-left']);
    api.wait(300 * DAY);
    expect((await ann.put('/me/holiday', { days: 30 })).status).toBe(200);
  });
});

describe('a total for the game', () => {
  const TOTAL = { ...FORFEIT.clock, secondsPerGame: 4 * 86_400 };

  /** For each seat, in hours. */
  async function totalLeft({ ann, path }) {
    const { seats } = (await ann.get(path)).body;
    return seats.map((seat) => totalLeftMs(seat, api.services.now()) / HOUR);
  }

  it('is absent from the answers about a game that has none', async () => {
    const { ann, path } = await api.runningGame(FORFEIT);
    const { body, text } = await ann.get(path);
    expect(body.clock).toEqual(FORFEIT.clock);
    expect(text).not.toContain('reserve');
  });

  it('shortens the last turns, ends the game, and is whole again in a rematch', async () => {
    const game = await api.runningGame({ clock: { ...TOTAL, holidays: false } });
    const { ann, bob, path, fire } = game;
    api.wait(2 * DAY);
    await fire(ann, 'J10');
    api.wait(HOUR);
    await fire(bob, 'J10');
    expect([await timeLeft(game), await totalLeft(game)]).toEqual([
      [48, null],
      [48, 95],
    ]);
    expect(await after(2 * DAY, game)).toMatchObject({
      winners: [1],
      ending: { reason: 'timeout' },
    });

    await ann.post(`${path}/rematch`);
    const { body } = await bob.post(`${path}/rematch`);
    expect(body.clock).toEqual({ ...TOTAL, holidays: false });
    expect(await totalLeft({ ann, path: `/games/${body.id}` })).toEqual([96, 96]);
  });

  it('is kept through a holiday, also by a move made during it', async () => {
    const game = await api.runningGame({ clock: TOTAL });
    api.wait(10 * HOUR);
    await game.ann.put('/me/holiday', { days: 10 });
    await after(5 * DAY, game);
    await game.fire(game.ann, 'A1');
    await after(DAY, game);
    expect(await totalLeft(game)).toEqual([86, 96]);
    await game.ann.delete('/me/holiday');
    expect(await totalLeft(game)).toEqual([86, 96]);
  });

  it.each([
    ['passes the turn', 'J10', [null, 72]],
    ['keeps the turn', 'A1', [72, null]],
  ])('is not charged an outage by a shot that beats the worker and %s', async (_, cell, turns) => {
    const game = await api.runningGame({ clock: TOTAL });
    api.wait(10 * HOUR);
    await api.sleep(2 * DAY);
    const seen = (await game.bob.get(game.path)).text;
    await game.ann.put(`${game.path}/plan`, { cells: [] });
    expect((await game.bob.get(game.path)).text).toBe(seen);
    await game.fire(game.ann, cell);
    await api.work();
    expect([await timeLeft(game), await totalLeft(game)]).toEqual([turns, [86, 96]]);
  });

  it('grows by the time that an opponent gives, also once it is used up', async () => {
    const game = await api.runningGame({ clock: { ...TOTAL, onTimeout: 'claim' } });
    const { ann, bob, path, fire } = game;
    await bob.post(`${path}/extend`);
    expect(await totalLeft(game)).toEqual([168, 96]);
    for (const cell of ['A1', 'B1']) {
      api.wait(7 * DAY);
      await fire(ann, cell);
    }
    expect(await totalLeft(game)).toEqual([0, 96]);
    await bob.post(`${path}/extend`);
    expect(await totalLeft(game)).toEqual([72, 96]);
  });

  it.each([0, 366 * 86_400])('cannot be %i seconds', async (secondsPerGame) => {
    const ann = await api.signUp('Ann');
    const { body } = await ann.post('/games', { clock: { ...TOTAL, secondsPerGame } });
    expect(body).toMatchObject({ code: 'bad-clock', detail: expect.stringMatching(/PerGame/) });
  });
});

it('lets a clock forbid holidays', async () => {
  const game = await api.runningGame({ clock: { ...FORFEIT.clock, holidays: false } });
  await game.ann.put('/me/holiday', { days: 30 });
  expect((await game.bob.get(game.path)).body.seats[0].holidayUntil).toBeNull();
  expect((await after(3 * DAY, game)).winners).toEqual([1]);
});

it('lets an invitation lapse after 30 days', async () => {
  const game = await api.invitedGame();
  expect((await after(30 * DAY - 1, game)).status).toBe('waiting');
  expect(await after(1, game)).toMatchObject({ status: 'cancelled', ending: { reason: 'lapsed' } });
});

it('closes a game that nobody touches for 90 days, and keeps it', async () => {
  const game = await api.runningGame({ clock: null });
  api.wait(50 * DAY);
  await game.bob.put(`${game.path}/plan`, { cells: ['A1'] });
  expect((await after(89 * DAY, game)).status).toBe('active');
  expect((await after(DAY, game)).ending).toEqual({ reason: 'abandoned' });
  expect((await game.ann.get(`${game.path}/record`)).status).toBe(200);
});
