import { describe, expect, test } from 'vitest';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { anApi, refusal, useFreshDatabase, YARD } from '../../test/support/api.ts';

const embedded = useFreshDatabase();

async function aChallenge(settings = {}) {
  const api = anApi(embedded.database);
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  const opponents = [{ type: 'player', id: bob.id }];
  return { api, ...(await api.invitedGame({ ann, bob, opponents, ...settings })) };
}

test('a game whose creator was ready before the guest came is reviewed and imported', async () => {
  const { ann, bob, path, invite } = await anApi(embedded.database).invitedGame();
  await ann.put(`${path}/lawns`, { lawns: YARD });
  await bob.post(`${path}/join`, { invite });
  await bob.put(`${path}/lawns`, { lawns: YARD });
  await ann.post(`${path}/shots`, { cell: 'A1' });
  await bob.post(`${path}/resign`);

  const { body: record } = await ann.get(`${path}/record`);
  expect(record.steps[0].seat).toBe(0);
  expect(accepted(await openRecord(record)).winners).toEqual([0]);
  expect((await ann.get(`${path}/review`)).status).toBe(200);
  const { body: imported } = await ann.post('/games/import', record);
  expect(imported.status).toBe('active');
  await ann.post(`/games/${imported.id}/resign`);
  const { body: again } = await ann.get(`/games/${imported.id}/record`);
  expect(accepted(await openRecord(again)).status).toBe('finished');
});

describe('cancelling and declining', () => {
  test('end a game that waits, with no winner', async () => {
    const first = await aChallenge();
    expect((await first.ann.post(`${first.path}/cancel`)).body).toMatchObject({
      status: 'cancelled',
      winners: [],
      ending: { reason: 'cancelled' },
    });
    expect(refusal(await first.bob.post(`${first.path}/decline`))).toEqual([409, 'game-over']);

    const { bob, path } = await aChallenge();
    expect((await bob.post(`${path}/decline`)).body.ending).toEqual({ reason: 'declined' });
  });

  test('change nothing once the game has begun', async () => {
    const { ann, bob, path } = await aChallenge();
    await bob.post(`${path}/join`);
    expect(refusal(await ann.post(`${path}/cancel`))).toEqual([409, 'game-started']);
    expect(refusal(await bob.post(`${path}/decline`))).toEqual([409, 'game-started']);
    expect((await ann.get(path)).body.status).toBe('active');
  });

  test('never lose a game, however they race with a join', async () => {
    for (let round = 0; round < 5; round++) {
      const { ann, bob, path } = await aChallenge();
      const [cancel] = await Promise.all([ann.post(`${path}/cancel`), bob.post(`${path}/join`)]);
      const { status } = (await ann.get(path)).body;
      expect(status).toBe(cancel.status === 200 ? 'cancelled' : 'active');
    }
  });

  test.each(['cancel', 'decline'])('by a guest (%s) only open their seat again', async (verb) => {
    const opponents = [{ type: 'invite' }, { type: 'invite' }];
    const game = await anApi(embedded.database).joinedGame({
      kind: 'snakes',
      options: {},
      opponents,
    });
    await game.bob.post(`${game.path}/${verb}`);
    const { status, seats } = (await game.ann.get(game.path)).body;
    expect([status, seats[1].type]).toEqual(['waiting', 'invite']);
  });
});

describe.each(['snakes', 'mechs', 'evolution'])('in %s', (kind) => {
  test.each(['forfeit', 'claim'])(
    "waiting out the first mover's %s clock wins nothing",
    async (onTimeout) => {
      const clock = { secondsPerTurn: 300, onTimeout };
      const { api, ann, bob, path } = await aChallenge({ kind, options: {}, clock });
      const { waitingFor } = (await bob.post(`${path}/join`)).body;
      api.wait(HOUR);
      await api.work();
      await [bob, ann][waitingFor[0]].post(`${path}/claim`);
      expect((await ann.get(path)).body).toMatchObject({ status: 'cancelled', winners: [] });
    },
  );
});

test('seats that share a device keep their names in the record and the rematch', async () => {
  const ann = await anApi(embedded.database).signUp('Ann');
  const opponents = [{ type: 'me', name: 'Tim' }, { type: 'me' }];
  const { body } = await ann.post('/games', { kind: 'snakes', seatName: 'Mum', opponents });
  const seatNames = ({ seats }) => seats.map(({ seatName }) => seatName);
  expect(seatNames(body)).toEqual(['Mum', 'Tim', undefined]);

  const path = `/games/${body.id}`;
  for (const seat of [1, 2]) await ann.post(`${path}/resign?seat=${seat}`);
  const { seats } = (await ann.get(`${path}/record`)).body;
  expect(seats.map(({ name }) => name)).toEqual(['Mum', 'Tim', 'Ann']);
  expect(seatNames((await ann.post(`${path}/rematch`)).body)).toEqual(seatNames(body));
});
