import { expect, test } from 'vitest';
import { DAY } from '../../../shared/engine/clocks/time.ts';
import { made } from '../../../test/contract/testing/scene.ts';
import { aHost, aStack } from '../../../test/support/admin-host.ts';
import { YARD } from '../../../test/support/api.ts';
import { aRunningLeague } from '../../../test/support/leagues.ts';

test('a league that was saved in mid-round, weeks ago, goes on to its winner', async () => {
  const { host, local, file } = await aHost({ agoMs: 20 * DAY });
  const league = await aRunningLeague(local, 4, { format: 'knockout', rated: true });
  const [ann, bob, cat, dan] = league.players;
  await league.beat(dan, ann);
  const running = `/games/${(await league.gameOf(bob, cat)).id}`;
  await made(bob.put(`${running}/lawns`, { lawns: YARD }));
  await local.work();
  const { endsBy, ...before } = await league.read();
  await host.json(`admin backup ${file}`);

  // A worker that found the league before its games would make them anew.
  const stack = await aStack();
  stack.intercept = async (action, { Item }, send) => {
    if (action !== 'PutItem' || Item.sk.S !== 'league') return;
    await send();
    await stack.work();
  };
  expect(await host.json(`admin restore ${file} --stack GameOfLawns`)).toMatchObject({ kept: 0 });
  await stack.work();

  const as = ({ token }) => stack.withToken(token);
  const read = () => made(stack.anonymous.get(league.path, league.link));
  const after = await read();
  expect(after).toMatchObject(before);
  expect(Date.parse(after.endsBy) - Date.parse(endsBy)).toBeGreaterThan(19 * DAY);
  expect((await made(as(bob).get(running))).waitingFor).toHaveLength(1);

  await made(as(cat).post(`${running}/resign`));
  await made(as(dan).post(`/games/${(await read()).games[2].id}/resign`));
  expect((await read()).winners).toEqual([bob.id]);
  const { account } = await made(as(bob).get('/me/export'));
  expect(account.leagues).toMatchObject([{ id: league.id, you: { rank: 1 } }]);
  expect(account.ratings.lawns.games).toBe(2);
});
