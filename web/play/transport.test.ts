// One suite for both places where a game can be kept. A board must not be able to tell them apart.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { game as gameSchema } from '../../shared/api/game.ts';
import { computerMustGoOn } from '../../shared/api/turn.ts';
import { pick, seeded } from '../../shared/engine/core/random.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { YARD } from '../../test/support/lawns/game.ts';
import { startTestServer } from '../../test/support/local-server.ts';
import { aTab, failureOf } from '../local/testing/device.ts';
import { serverTransport } from './transport.ts';

const EASY = { type: 'bot', level: 'easy' };
const SHARED = { opponents: [{ type: 'me', name: 'Tom' }], seatName: 'Ann', options: { first: 0 } };
const PLACE = { type: 'place', lawns: YARD };
const fire = (cell) => ({ type: 'fire', cell });

let server, client;
beforeAll(async () => {
  server = await startTestServer();
  ({ client } = await server.signUp('Ann'));
});
afterAll(() => server.close());

/** `open` gives a transport as a page that has just been loaded has it. */
const places = {
  'the server': {
    create: async (request) => (await client.createGame(request)).id,
    open: (id) => serverTransport(client, id),
  },
  'this device': {
    create: (request) => aTab().games.create({ name: 'Ann' }, request),
    open: (id) => aTab({ seed: 2 }).games.transport(id),
  },
};

describe.each(Object.entries(places))('a game on %s', (_, { create, open }) => {
  const start = async (request) => open(await create(request));

  async function placed(request) {
    const transport = await start(request);
    for (const seat of (await transport.read()).yourSeats) await transport.move(PLACE, { seat });
    return transport;
  }

  it.each(kinds)('of %s gives each event once, and goes on after a reload', async (kind) => {
    const { seats, bots = {}, schemas } = await loadRules(kind);
    // The last set of options is the least usual, such as Evolution with its add-on.
    const { conformance } = await import(`../../shared/games/${kind}/testing/conformance.ts`);
    const opponents = seats.min > 1 ? [EASY] : [];
    const transport = await start({ kind, opponents, options: conformance.options.at(-1) });
    let { game, events } = (await transport.visit({}, null, {})).visit;
    const random = seeded(1);
    for (let made = 0; made < 6 && game.status === 'active'; made++) {
      const { you: seat, view, options, moves = [] } = game;
      const move =
        bots.easy?.move({ seat, view, options, moves, events }, random) ?? pick(moves, random);
      const change = await (computerMustGoOn(game)
        ? transport.continueGame({})
        : transport.move(move, {}));
      game = change.game;
      events = [...events, ...change.events];
    }

    expect(events.length).toBeGreaterThan(2);
    expect(events.map(({ number }) => number - 1)).toEqual([...Array(game.version).keys()]);
    schemas.view.parse(gameSchema.parse(game).view);
    const { visit } = await open(transport.id).visit({}, null, {});
    expect(visit).toMatchObject({ game, events, present: [], unreadChat: [] });
    expect(await transport.events(2, {})).toEqual(events.slice(2));
  });

  it('answers a poll with nothing until it changes', async () => {
    const transport = await placed({ opponents: [EASY], options: { first: 0 } });
    const after = (await transport.read()).version;
    const { etag } = await transport.visit({ after }, null, {});
    expect(await transport.visit({ after }, etag, {})).toBeNull();
    const { events } = await open(transport.id).move(fire('J10'), {});
    expect((await transport.visit({ after }, etag, {})).visit.events).toEqual(events);
  });

  it('refuses a bad move in words that can be translated, and changes nothing', async () => {
    const transport = await placed(SHARED);
    const before = await transport.read();
    expect(await failureOf(transport.move(fire('A1'), { seat: 1 }))).toEqual([
      409,
      'not-your-turn',
    ]);
    expect(await failureOf(transport.move({ type: 'honk' }, {}))).toEqual([422, 'bad-move']);
    expect(await failureOf(transport.read({ seat: 2 }))).toEqual([422, 'not-your-seat']);
    expect(await failureOf(transport.rematch())).toEqual([409, 'game-not-over']);
    await expect(transport.move(PLACE, {})).rejects.toMatchObject({
      code: 'lawns-fixed',
      problem: { key: 'lawnsRefusals.lawnsFixed', detail: expect.stringContaining('lawns') },
    });
    expect(await transport.read()).toEqual(before);
  });

  it('is not started with bad options or seats', async () => {
    const refused = (request) => failureOf(create({ opponents: [EASY], ...request }));
    expect(await refused({ options: { first: 7 } })).toEqual([422, 'bad-options']);
    expect(await refused({ opponents: [EASY, EASY] })).toEqual([422, 'bad-opponents']);
    expect(await refused({ kind: 'chess' })).toEqual([422, 'unknown-kind']);
  });

  it('refuses a change that was meant for an earlier state', async () => {
    const transport = await placed(SHARED);
    const { etag: ifMatch } = (await transport.visit({}, null, {})).visit;
    await transport.move(fire('A1'), { ifMatch });
    expect(await failureOf(transport.resign({ ifMatch }))).toEqual([412, 'stale-game']);
  });

  it('shows a shared device the awaited seat, and none of the other’s secrets', async () => {
    const transport = await placed(SHARED);
    const { game } = await transport.move(fire('J10'), { seat: 0 });
    expect(game).toMatchObject({ you: 0, yourSeats: [0, 1], waitingFor: [1] });
    const { you, view, seats } = await open(transport.id).read();
    expect(you).toBe(1);
    expect(seats.map(({ seatName }) => seatName)).toEqual(['Ann', 'Tom']);
    expect(view.yards.map(({ grid }) => grid.join('').includes('#'))).toEqual([false, true]);
  });

  it('keeps standing orders, in itself and in a saved file', async () => {
    const transport = await start(SHARED);
    await transport.move(PLACE, { seat: 1 });
    await transport.move({ type: 'plan', cells: ['J9'] }, { seat: 1 });
    const saved = await openRecord(await transport.save());
    expect(saved).not.toBeInstanceOf(Refusal);
    expect(saved).toMatchObject({ practice: true, seats: [{}, { orders: { layout: YARD } }] });

    const reloaded = open(transport.id);
    await reloaded.move(PLACE, { seat: 0 });
    const { game } = await reloaded.move(fire('J10'), { seat: 0 });
    expect(game.view.yards[0].lastShots).toEqual(['J9']);
  });

  it('tells a race’s events in one order, before and after a reload', async () => {
    const transport = await placed({ ...SHARED, options: { first: 0, pace: 'race' } });
    for (const cell of ['J10', 'J9']) await transport.move(fire(cell), { seat: 1 });
    const before = await transport.events(0, { seat: 1 });
    const { events } = await transport.move(fire('J8'), { seat: 0 });
    expect(events).not.toEqual([]);
    const after = await open(transport.id).events(0, { seat: 1 });
    expect(after.slice(0, before.length)).toEqual(before);
  });

  it('gives hints against the computer, but not between people', async () => {
    const hint = await (await placed({ opponents: [EASY], options: { first: 0 } })).hint(0);
    expect(hint.move).toMatchObject({ type: 'fire' });
    expect(await failureOf((await placed(SHARED)).hint(0))).toEqual([422, 'no-hints']);
  });

  it('can be resigned, and then played again with the same seats', async () => {
    const transport = await placed(SHARED);
    expect(await transport.resign({ seat: 1 })).toMatchObject({ status: 'finished', winners: [0] });
    expect(await failureOf(transport.move(fire('A1'), {}))).toEqual([409, 'game-over']);
    expect(await failureOf(transport.save())).toEqual([409, 'game-over']);
    const next = await open((await transport.rematch()).id).read();
    expect(next).toMatchObject({ status: 'active', options: { first: 0 } });
    expect(next.seats.map(({ seatName }) => seatName)).toEqual(['Ann', 'Tom']);
  });
});
