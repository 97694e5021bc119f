import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { aMatch, useServer } from '../testing/games.ts';

const server = useServer();

test.each([-5, 5])("time left is the server's, on a machine %i days off", async (days) => {
  const { ann, bob } = await aMatch(server);
  const listed = () =>
    Promise.all([ann, bob].map(async (user) => (await user.lawns('games')).stdout));
  const right = await listed();
  expect(right.join()).toContain('3 days left');
  // The server keeps the real clock, which it took before this one was set.
  vi.setSystemTime(Date.now() + days * DAY);
  onTestFinished(() => void vi.useRealTimers());
  expect(await listed()).toEqual(right);
});
