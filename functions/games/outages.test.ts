import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../shared/engine/clocks/time.ts';
import { anApi, refusal, useFreshDatabase } from '../../test/support/api.ts';
import { addReceiver, aReceiver, LOOPBACK, receiversOf } from '../../test/support/receiver.ts';
import { loadPlayer } from '../store/players.ts';
import { Table } from '../store/table.ts';
import { update } from '../store/update.ts';
import { uptimeSlot } from '../store/uptime.ts';

const YEAR = 365 * DAY;
const FORFEIT = { clock: { secondsPerTurn: 3 * 86_400, onTimeout: 'forfeit' } };

const embedded = useFreshDatabase();
let api;
beforeEach(() => {
  api = anApi(embedded.database, { settings: { ...LOOPBACK, limitsOff: false } });
});

/** Sets the server's clock wrong by this much, and right again, with a run of the worker after each. */
async function withClockOff<T>(ms: number, meanwhile?: () => Promise<T>) {
  await api.sleep(ms);
  await api.work();
  const result = await meanwhile?.();
  await api.sleep(-ms);
  await api.work();
  return result;
}

async function hoursLeft({ ann, path }) {
  const { seats } = (await ann.get(path)).body;
  return seats.map(
    ({ deadline }) => deadline && (Date.parse(deadline) - api.services.now()) / HOUR,
  );
}

async function statusAfter(ms, { ann, path }) {
  api.wait(ms);
  await api.work();
  return (await ann.get(path)).body.status;
}

describe.each([
  ['a year ahead', YEAR],
  ['four days ahead', 4 * DAY],
  ['an hour ahead', HOUR],
  ['a year behind', -YEAR],
])('after the clock was %s', (_, ms) => {
  it('a game times out when it should, whether it began before, meanwhile or later', async () => {
    const before = await api.runningGame(FORFEIT);
    const { ann, bob } = before;
    const meanwhile = await withClockOff(ms, () => api.runningGame({ ann, bob, ...FORFEIT }));
    const games = [before, meanwhile, await api.runningGame({ ann, bob, ...FORFEIT })];
    const statuses = () => Promise.all(games.map((game) => statusAfter(0, game)));
    for (const game of games) expect(await hoursLeft(game)).toEqual([72, null]);
    api.wait(3 * DAY - 1);
    expect(await statuses()).toEqual(['active', 'active', 'active']);
    api.wait(1);
    expect(await statuses()).toEqual(['finished', 'finished', 'finished']);
  });

  it('a player on holiday times out a whole turn after its end', async () => {
    const game = await api.runningGame(FORFEIT);
    await game.ann.put('/me/holiday', { days: 10 });
    await withClockOff(ms);
    expect(await statusAfter(13 * DAY - 1, game)).toBe('active');
    expect(await statusAfter(1, game)).toBe('finished');
  });
});

describe('after the clock was a year ahead', () => {
  it('a clock has the time that it had, and a later outage is made up', async () => {
    const game = await api.runningGame(FORFEIT);
    api.wait(DAY);
    await withClockOff(YEAR);
    expect(await hoursLeft(game)).toEqual([48, null]);
    await api.sleep(5 * DAY);
    await api.work();
    expect(await hoursLeft(game)).toEqual([48, null]);
  });

  it('a write puts its game right before the worker has', async () => {
    const game = await api.runningGame();
    await api.sleep(YEAR);
    await api.work();
    await api.sleep(-YEAR);
    expect(refusal(await game.bob.post(`${game.path}/claim`))).toEqual([409, 'not-overdue']);
    expect(await hoursLeft(game)).toEqual([72, null]);
  });

  it('a run of the worker that ends after the correction does not hide later outages', async () => {
    const game = await api.runningGame(FORFEIT);
    await withClockOff(YEAR);
    const madeUpUntil = api.services.now() + YEAR;
    await update(new Table(embedded.database), uptimeSlot, (last) => ({ ...last, madeUpUntil }));
    await api.sleep(DAY);
    await api.work();
    expect(await hoursLeft(game)).toEqual([72, null]);
  });

  it('invitations and idle games are closed in their own time', async () => {
    const older = await api.invitedGame();
    const { ann, bob } = older;
    const idle = await api.runningGame({ ann, bob, clock: null });
    const newer = await withClockOff(YEAR, async () => {
      await idle.fire(ann, 'J10');
      return api.invitedGame({ ann, bob });
    });
    expect(await statusAfter(30 * DAY - 1, older)).toBe('waiting');
    expect(await statusAfter(1, older)).toBe('cancelled');
    expect(await statusAfter(0, newer)).toBe('cancelled');
    expect(await statusAfter(60 * DAY - 1, idle)).toBe('active');
    expect(await statusAfter(1, idle)).toBe('cancelled');
  });

  it('a holiday begun meanwhile holds no clock, and can be taken again', async () => {
    const game = await api.runningGame();
    const { ann, bob } = game;
    await withClockOff(YEAR, () => ann.put('/me/holiday', { days: 10 }));
    expect(await hoursLeft(game)).toEqual([72, null]);
    expect(await hoursLeft(await api.joinedGame({ ann, bob }))).toEqual([72, 72]);
    expect((await ann.get('/me')).body.holiday).toEqual({ until: null, daysLeft: 30 });
    await ann.put('/me/holiday', { days: 10 });
    expect(await hoursLeft(game)).toEqual([13 * 24, null]);
  });

  it('the notices, endings and new names of that time are dealt with at once', async () => {
    const game = await api.runningGame();
    const { ann, bob } = game;
    const other = await api.runningGame({ ann, bob });
    await api.work();
    const receiver = await aReceiver();
    await addReceiver(bob, receiver);
    await withClockOff(YEAR, async () => {
      await game.fire(ann, 'J10');
      await ann.post(`${other.path}/resign`);
      await ann.patch('/me', { name: 'Anna' });
    });
    await api.work();
    const types = receiver.events().map(({ type }) => type);
    expect(types.sort()).toEqual(['game.ended', 'game.turn']);
    expect((await bob.get('/me/opponents')).body.opponents).toMatchObject([{ name: 'Anna' }]);
    expect((await loadPlayer(new Table(embedded.database), ann.id)).spreading).toBeUndefined();
  });

  it('a notice that failed meanwhile is tried again, and new failures count', async () => {
    const game = await api.runningGame();
    await api.work();
    const receiver = await aReceiver(500);
    await addReceiver(game.bob, receiver);
    await withClockOff(YEAR, async () => {
      await game.fire(game.ann, 'J10');
      await api.work();
    });
    expect(receiver.got).toHaveLength(2);
    expect(JSON.stringify((await receiversOf(game.bob))[0].failure)).toContain('2030-01-01');
  });

  it('limits that were reached meanwhile hold nobody back', async () => {
    const { ann, path } = await api.joinedGame();
    const rename = (name) => ann.patch('/me', { name });
    const say = () => ann.post(`${path}/chat`, { text: 'Honk' });
    await withClockOff(YEAR, async () => {
      for (const name of 'ABCDEFGHIJ') await rename(name);
      for (let lines = 0; lines < 20; lines++) await say();
      expect([(await rename('K')).status, (await say()).status]).toEqual([429, 429]);
    });
    expect([(await rename('K')).status, (await say()).status]).toEqual([200, 201]);
  });
});

describe('an invitation', () => {
  it('does not lapse during a short outage', async () => {
    const game = await api.invitedGame();
    api.wait(29 * DAY);
    await api.sleep(2 * DAY);
    expect((await game.bob.post(`${game.path}/join`, { invite: game.invite })).status).toBe(200);
  });

  it('is not prolonged by one that it outlasts', async () => {
    const game = await api.invitedGame();
    await api.sleep(10 * MINUTE);
    expect(await statusAfter(30 * DAY - 10 * MINUTE, game)).toBe('cancelled');
  });
});
