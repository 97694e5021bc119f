import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../shared/engine/clocks/time.ts';
import { anApi, refusal, useFreshDatabase, YARD_CELLS } from '../../test/support/api.ts';
import { addReceiver, aReceiver, LOOPBACK } from '../../test/support/receiver.ts';

const embedded = useFreshDatabase();
let api;
beforeEach(() => void (api = anApi(embedded.database, { settings: LOOPBACK })));

it('fires a salvo at /shots, and refuses rules that cannot be played', async () => {
  const { ann, path } = await api.runningGame({ options: { first: 0, turn: 'salvo', salvo: 3 } });
  const shoot = (body) => ann.post(`${path}/shots`, body);
  expect(refusal(await shoot({ cell: 'A1' }))).toEqual([422, 'bad-salvo']);
  expect((await shoot({})).body.detail).toBe('"cell" is missing.');
  expect((await shoot({ cell: 'A1', cells: ['A1'] })).body.detail).toContain('left out');
  expect((await shoot({ cells: ['J10', 'D5', 'A1'] })).body).toMatchObject({
    result: 'missed',
    results: ['missed', 'ate', 'bite'],
    game: { waitingFor: [1], options: { width: 10, salvo: 3 } },
  });
  for (const options of [
    { width: 6, height: 6 },
    { width: 16 },
    { preset: 'salvo', pace: 'race' },
  ]) {
    expect(refusal(await ann.post('/games', { options }))).toEqual([422, 'bad-options']);
  }
});

describe('a race', () => {
  async function aRace(clock) {
    const race = await api.runningGame({ options: { first: 0, pace: 'race', hints: true }, clock });
    await api.work();
    const receivers = [await aReceiver(), await aReceiver()];
    await addReceiver(race.ann, receivers[0]);
    await addReceiver(race.bob, receivers[1]);
    return {
      ...race,
      async run(player, cells) {
        for (const cell of cells) expect((await race.fire(player, cell)).status).toBe(200);
      },
      /** The notices that the worker now sends to Ann and to Bob. */
      async sent() {
        await api.work();
        return receivers.map(({ got }) =>
          got.splice(0).map(({ text }) => JSON.parse(text).type.split('.').at(-1)),
        );
      },
    };
  }

  it('gives away no shot ahead, in any answer, ETag or notice', async () => {
    const { ann, bob, path, run, fire, sent } = await aRace();
    const { watchUrl } = (await ann.put(`${path}/watch-link`)).body;
    const spectator = api.caller({ 'lawns-link': watchUrl });
    await run(ann, ['J10']);
    const reads = [
      ...[path, `${path}/events`, `${path}/hint`, '/games', '/games?turn=mine', '/me/export'].map(
        (read) => [bob, read],
      ),
      ...[path, `${path}/events`].map((read) => [spectator, read]),
    ];
    const seen = async () => {
      const replies = await Promise.all(reads.map(([reader, read]) => reader.get(read)));
      expect(replies.map(({ status }) => status)).toEqual(reads.map(() => 200));
      return replies.map(({ body, headers }) => [body, headers.get('etag')]);
    };
    const before = await seen();
    const etag = (await bob.get(path)).headers.get('etag');

    api.wait(HOUR);
    await run(ann, ['A1', 'J9', 'D5', 'J8']);
    expect(await seen()).toEqual(before);
    expect(await sent()).toEqual([[], []]);
    const { events } = (await fire(bob, 'J10', { 'if-match': etag })).body;
    expect(events.map(({ seat, cell }) => `${seat}${cell}`)).toEqual(['1J10', '0A1', '0J9']);
    expect(await sent()).toEqual([[], []]);
  });

  it('answers an early shot at once and only once, and tells the first runner of the end', async () => {
    const { ann, bob, path, run, fire, sent } = await aRace();
    const key = { 'idempotency-key': 'once' };
    const first = (await fire(bob, 'J10', key)).body;
    expect(first).toMatchObject({ result: 'missed', events: [{ number: first.game.version }] });
    await run(bob, YARD_CELLS);
    const { version, waitingFor, seats } = (await bob.get(path)).body;
    expect([waitingFor, seats[1].deadline]).toEqual([[0], null]);
    expect((await bob.get('/games?turn=mine')).body.games).toEqual([]);

    await run(ann, ['J10']);
    expect((await fire(bob, 'J10', key)).body.events).toEqual(first.events);
    expect(await sent()).toEqual([[], []]);
    await run(ann, ['J9']);
    expect(await sent()).toEqual([[], ['ended']]);
    const { events } = (await bob.get(`${path}/events?after=${version}`)).body;
    expect(events.map(({ type, cell }) => cell ?? type)).toEqual([
      'J10',
      'J9',
      'ended',
      'revealed',
    ]);

    const record = (await ann.get(`${path}/record`)).body;
    const shooters = record.steps
      .filter(({ events }) => events[0].type === 'shot')
      .map(({ seat }) => seat);
    expect(shooters.slice(0, 4)).toEqual([0, 1, 0, 1]);
    const resumed = await ann.post('/games/import?move=6', record);
    expect(resumed.body).toMatchObject({ status: 'active', waitingFor: [0] });
  });

  it('has one deadline for the whole run, which a player who has finished can claim', async () => {
    const { ann, bob, path, run } = await aRace({ secondsPerTurn: DAY / 1000 });
    const deadlines = async () => (await ann.get(path)).body.seats.map(({ deadline }) => deadline);
    const [deadline] = await deadlines();
    api.wait(20 * HOUR);
    await run(bob, ['J10', 'J9', 'J8']);
    await run(ann, ['A1', 'J10']);
    expect(await deadlines()).toEqual([deadline, deadline]);
    await run(bob, YARD_CELLS);
    api.wait(5 * HOUR);
    expect((await bob.post(`${path}/claim`)).body).toMatchObject({
      winners: [1],
      ending: { reason: 'timeout' },
    });
  });
});
