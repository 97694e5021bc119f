import { beforeEach, describe, expect, it } from 'vitest';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { anApi, refusal, useFreshDatabase, YARD } from '../../test/support/api.ts';
import { newId } from '../secrets.ts';
import { LIST_INDEX } from '../store/definition.ts';
import { linkGame, loadLinks, UNINDEXED_GAMES } from '../store/game-links.ts';
import { gameKey, gameSlot, loadGame } from '../store/games.ts';
import { Table } from '../store/table.ts';

const embedded = useFreshDatabase();
let api, table, ann, bob, cat;
beforeEach(async () => {
  api = anApi(embedded.database);
  table = new Table(embedded.database);
  [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => api.signUp(name)));
});

const idsIn = async (player, path) => (await player.get(path)).body.games.map(({ id }) => id);
const challenge = (from, to) => from.post('/games', { opponents: [{ type: 'player', id: to.id }] });

/** Quicker than making each through the API. */
async function copyGame(id, count, linkedTo = []) {
  const model = await loadGame(table, id);
  for (const copyId of range(count).map(newId)) {
    const copy = { ...model, game: { ...model.game, id: copyId } };
    await table.put({ ...gameSlot(copyId).write(copy), ...gameKey(copyId), revision: 1 });
    for (const { id } of linkedTo) await table.put({ pk: `player#${id}`, sk: `game#${copyId}` });
  }
}

describe('players with many games', () => {
  /** Their next games are indexed, and none so far awaits them. */
  async function makeBusy(...players) {
    for (const player of players) {
      const { id } = (await player.post('/games')).body;
      await player.put(`/games/${id}/lawns`, { lawns: YARD });
      await copyGame(id, UNINDEXED_GAMES - 1, [player]);
    }
  }
  const turns = () => Promise.all([ann, bob].map((player) => idsIn(player, '/games?turn=mine')));

  it.each([
    ['the host', () => [ann]],
    ['the guest', () => [bob]],
    ['both', () => [ann, bob]],
  ])('see each turn and the ending at once, when it is %s', async (_, busy) => {
    await makeBusy(...busy());
    const { id, path, invite } = await api.invitedGame({ ann, bob });
    expect(await turns()).toEqual([[id], []]);
    await bob.post(`${path}/join`, { invite });
    expect((await loadGame(table, id)).game.indexed).toBe(true);
    expect(await turns()).toEqual([[id], [id]]);
    await ann.put(`${path}/lawns`, { lawns: YARD });
    expect(await turns()).toEqual([[], [id]]);
    await bob.put(`${path}/lawns`, { lawns: YARD });
    expect(await turns()).toEqual([[id], []]);
    await ann.post(`${path}/shots`, { cell: 'J10' });
    expect(await turns()).toEqual([[], [id]]);

    await bob.post(`${path}/resign`);
    for (const stage of ['ended', 'archived']) {
      expect(await turns(), stage).toEqual([[], []]);
      for (const player of [ann, bob]) {
        expect(await idsIn(player, '/games?status=ended'), stage).toEqual([id]);
      }
      expect((await ann.get('/me/opponents')).body.opponents, stage).toMatchObject([{ wins: 1 }]);
      expect((await bob.get('/me/opponents')).body.opponents, stage).toMatchObject([{ losses: 1 }]);
      await api.work();
    }
    expect(await table.get(gameKey(id))).not.toHaveProperty('gsi3pk');
  });

  it('are shown a change that another process made, not what this one remembers', async () => {
    await makeBusy(ann);
    const { id } = (await ann.post('/games')).body;
    const before = await table.get(gameKey(id));
    await ann.put(`/games/${id}/watch-link`);
    const after = await table.get(gameKey(id));
    const watchUrl = async () => (await ann.get('/games?turn=mine')).body.games[0].watchUrl;

    await table.put(before);
    expect(await watchUrl()).toBeUndefined();
    await table.put(after);
    expect(await watchUrl()).toBeDefined();
  });

  it('keep an open game both in the lobby and among their turns', async () => {
    await makeBusy(ann);
    const { id } = (await ann.post('/games', { opponents: [{ type: 'anyone' }] })).body;
    expect(await idsIn(bob, '/lobby')).toEqual([id]);
    expect(await turns()).toEqual([[id], []]);
  });

  it('find a challenge that they accept only once they are busy', async () => {
    const { id } = (await challenge(bob, ann)).body;
    await makeBusy(ann);
    await ann.post(`/games/${id}/join`);
    expect(await turns()).toEqual([[id], [id]]);
  });

  it('have few games outside the index, even if all were made at once', async () => {
    await Promise.all(range(30).map(() => linkGame(table, ann.id, newId())));
    const unindexed = (await loadLinks(table, ann.id)).filter(({ indexed }) => !indexed);
    expect(unindexed.length).toBeLessThanOrEqual(UNINDEXED_GAMES);
  });
});

it('lists a game that can be claimed above newer ones, but not as my turn', async () => {
  const late = await api.runningGame({ ann, bob, clock: { secondsPerTurn: 300 } });
  api.wait(MINUTE);
  const newer = await api.runningGame({ ann, bob });
  expect(await idsIn(bob, '/games')).toEqual([newer.id, late.id]);
  api.wait(5 * MINUTE);
  expect(await idsIn(bob, '/games')).toEqual([late.id, newer.id]);
  expect(await idsIn(bob, '/games?turn=mine')).toEqual([]);
});

describe('the lobby', () => {
  async function openGame(host, settings) {
    api.wait(1000);
    return (await host.post('/games', { opponents: [{ type: 'anyone' }], ...settings })).body.id;
  }

  /** As the first release wrote them, without the creator's id. */
  async function makeRowsOld() {
    for (const { pk, sk, sortedBy } of await table.queryIndex(LIST_INDEX, 'lobby')) {
      await table.put({ ...(await table.get({ pk, sk })), gsi2sk: sortedBy.split('#')[0] });
    }
  }

  it.each(['new', 'old'])("is not filled by one player's games, in %s rows", async (age) => {
    const hers = await openGame(ann);
    await copyGame(await openGame(bob), 60);
    if (age === 'old') await makeRowsOld();

    const shown = await idsIn(cat, '/lobby');
    expect(shown).toHaveLength(50);
    expect(shown.at(-1)).toBe(hers);
    await cat.put(`/me/blocks/${bob.id}`);
    expect(await idsIn(cat, '/lobby')).toEqual([hers]);
  });

  it('hides a game in which a blocked player is a guest', async () => {
    const opponents = [{ type: 'anyone' }, { type: 'anyone' }];
    const id = await openGame(ann, { kind: 'snakes', opponents });
    await bob.post(`/games/${id}/join`);
    expect(await idsIn(cat, '/lobby')).toEqual([id]);
    await cat.put(`/me/blocks/${bob.id}`);
    expect(await idsIn(cat, '/lobby')).toEqual([]);
  });
});

describe('challenges', () => {
  it('are refused once their target has 200 games and challenges', async () => {
    api.services.settings.limitsOff = false;
    await copyGame((await challenge(bob, ann)).body.id, LIMITS.unfinishedGames - 2, [ann]);
    const last = await challenge(cat, ann);
    expect(last.status).toBe(201);
    const refused = await challenge(cat, ann);
    expect(refusal(refused)).toEqual([409, 'too-many-games']);
    expect(refused.body.detail).toContain('"Ann" has 200');
    expect(await idsIn(cat, '/games')).toEqual([last.body.id]);

    await ann.post(`/games/${last.body.id}/decline`);
    const next = await challenge(cat, ann);
    expect((await ann.post(`/games/${next.body.id}/join`)).body.status).toBe('active');
    expect((await ann.post('/games')).status).toBe(201);
  });

  it("are declined by blocking their sender, unless accepted or someone else's", async () => {
    const ids = {};
    for (const name of ['pending', 'second', 'begun'])
      ids[name] = (await challenge(bob, ann)).body.id;
    const opponents = [{ type: 'player', id: ann.id }, { type: 'invite' }];
    ids.accepted = (await bob.post('/games', { kind: 'snakes', opponents })).body.id;
    ids.others = (await challenge(cat, ann)).body.id;
    ids.own = (await challenge(ann, bob)).body.id;
    for (const id of [ids.begun, ids.accepted]) await ann.post(`/games/${id}/join`);

    expect((await ann.put(`/me/blocks/${bob.id}`)).status).toBe(204);
    const states = {};
    for (const [name, id] of Object.entries(ids)) {
      const { ending, status } = (await ann.get(`/games/${id}`)).body;
      states[name] = ending?.reason ?? status;
    }
    expect(states).toEqual({
      pending: 'declined',
      second: 'declined',
      begun: 'active',
      accepted: 'waiting',
      others: 'waiting',
      own: 'waiting',
    });
  });
});

describe('games of one kind', () => {
  const start = async (kind) => (await ann.post('/games', { kind })).body.id;
  async function cancelled(kind) {
    const id = await start(kind);
    api.wait(MINUTE);
    await ann.post(`/games/${id}/cancel`);
    return id;
  }

  it('are all found, past pages of other kinds, with one page of history read at a time', async () => {
    const oldest = await cancelled('snakes');
    for (let count = 0; count < 2 * LIMITS.historyPage; count++) await cancelled('lawns');
    await api.work();
    const [fresh, open] = [await cancelled('snakes'), await start('snakes'), await start('lawns')];

    const pages = [];
    for (let cursor = ''; cursor !== null;) {
      const { body } = await ann.get(`/games?kind=snakes&cursor=${cursor}`);
      pages.push(body.games.map(({ id }) => id));
      ({ cursor } = body);
    }
    expect(pages).toEqual([[open, fresh], [], [oldest]]);
    expect(await idsIn(ann, '/games?kind=snakes&status=unfinished')).toEqual([open]);
  });

  it('can be only those that wait for the caller, and must be of a known kind', async () => {
    const id = await start('lawns');
    expect(await idsIn(ann, '/games?kind=lawns&turn=mine')).toEqual([id]);
    expect(await idsIn(ann, '/games?kind=mechs&turn=mine')).toEqual([]);
    expect(refusal(await ann.get('/games?kind=chess'))).toEqual([422, 'unknown-kind']);
  });
});
