import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../shared/engine/clocks/time.ts';
import { anApi, refusal, useFreshDatabase } from '../../test/support/api.ts';

const embedded = useFreshDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database)));

const forfeitAfter = (ms) => ({ clock: { secondsPerTurn: ms / 1000, onTimeout: 'forfeit' } });

const daysLeft = ({ body }, seat) =>
  (Date.parse(body.seats[seat].deadline) - api.services.now()) / DAY;

describe('more time', () => {
  it('waits for the end of a holiday that began after the deadline', async () => {
    const { ann, bob, path } = await api.runningGame();
    api.wait(4 * DAY);
    await ann.put('/me/holiday', { days: 10 });
    expect(daysLeft(await bob.post(`${path}/extend`), 0)).toBe(13);
    api.wait(DAY);
    await ann.delete('/me/holiday');
    expect(daysLeft(await bob.get(path), 0)).toBe(3);
  });

  it('does not grow by an outage that came while the clock had run out', async () => {
    const { bob, path } = await api.runningGame();
    api.wait(4 * DAY);
    await api.sleep(5 * DAY);
    await api.work();
    expect(daysLeft(await bob.post(`${path}/extend`), 0)).toBe(3);
    api.wait(3 * DAY);
    expect((await bob.post(`${path}/claim`)).body.winners).toEqual([1]);
  });

  it('cannot be given to oneself from a second seat', async () => {
    const opponents = [{ type: 'me' }, { type: 'invite' }];
    const { ann, bob, path } = await api.joinedGame({ kind: 'snakes', options: {}, opponents });
    while ((await ann.get(path)).body.waitingFor[0] === 2) {
      await bob.post(`${path}/moves`, (await bob.get(path)).body.moves[0]);
    }
    const [awaited] = (await ann.get(path)).body.waitingFor;
    expect(refusal(await ann.post(`${path}/extend?seat=${1 - awaited}`))).toEqual([
      409,
      'no-clock',
    ]);
    expect(daysLeft(await bob.post(`${path}/extend`), awaited)).toBe(6);
  });
});

describe("a change to a player's account lets time act first", () => {
  it('so a holiday pauses a clock that an outage had seemed to run out', async () => {
    const { ann, path } = await api.runningGame(forfeitAfter(3 * DAY));
    api.wait(DAY);
    await api.sleep(5 * DAY);
    await ann.put('/me/holiday', { days: 10 });
    await api.work();
    expect(daysLeft(await ann.get(path), 0)).toBe(12);
  });

  it('so a deletion does not resign a game that was already won', async () => {
    const { ann, bob, path } = await api.runningGame(forfeitAfter(HOUR));
    api.wait(HOUR);
    await bob.delete('/me');
    const { winners, ending } = (await ann.get(path)).body;
    expect({ winners, ending }).toEqual({ winners: [1], ending: { reason: 'timeout' } });
  });
});
