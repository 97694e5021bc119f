import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBackup } from '../../cli/admin/backup/read.ts';
import { RawTable } from '../../cli/admin/raw-table.ts';
import { newContext } from '../../functions/context.ts';
import { addHost } from '../../functions/host/role.ts';
import { parseLink } from '../../shared/api/links.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { accepted } from '../../shared/engine/core/refusal.ts';
import { stepsOfMoves } from '../../shared/engine/records/replay.ts';
import { openRecord, openRecordFile } from '../../shared/games/open-record.ts';
import { aHost } from '../support/admin-host.ts';
import { anApi, refusal, useFreshDatabase } from '../support/api.ts';
import { LOOPBACK } from '../support/receiver.ts';
import { ITEM_TYPES, itemTypeOf } from '../support/table-calls.ts';
import { playMoves } from './testing/games.ts';
import {
  filesOf,
  gameSamples,
  hasRecord,
  readJson,
  sampleNames,
  SERVER_SAMPLE,
} from './testing/samples.ts';
import { made } from './testing/scene.ts';
import { collect } from './testing/table.ts';

const ADD_ONE = 'Add it with `npx tsx test/contract/keep-samples.ts`';

const embedded = useFreshDatabase();

const itemsOf = (name) => collect(readBackup(filesOf(name).backup));

/** Today's server over a sample's items, at the time when the sample was taken. */
async function opened(name) {
  const raw = new RawTable(embedded.database);
  for (const item of await itemsOf(name)) await raw.putIfAbsent(item);
  const shown = readJson(filesOf(name).shown);
  const settings = { publicOrigin: LOOPBACK.publicOrigin };
  const api = anApi(embedded.database, { settings, random: seeded(0) });
  api.wait(shown.time - api.services.now());
  return { api, ...shown };
}

test('this format has a sample of each kind of game and each type of item', async () => {
  const names = [SERVER_SAMPLE, ...(await gameSamples()).map(({ name }) => name)];
  for (const name of names) expect(sampleNames(), ADD_ONE).toContain(name);
  const types = new Set((await Promise.all(names.map(itemsOf))).flat().map(itemTypeOf));
  expect([...types].sort()).toEqual(ITEM_TYPES.toSorted());
});

describe.each(sampleNames())('%s', (name) => {
  test('shows its players what it showed them then, and the worker can tend it', async () => {
    const { api, reads } = await opened(name);
    for (const { token, path, body } of reads) {
      expect(await made(api.withToken(token).get(path)), path).toMatchObject(body);
    }
    api.wait(100 * DAY);
    expect((await api.work()).due).toBeGreaterThan(0);
    expect(api.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('is restored whole by `lawns admin restore`', async () => {
    const { host, local } = await aHost();
    const { items, written } = await host.json(`admin restore ${filesOf(name).backup}`);
    expect(written).toBe(items);
    const [{ token, path, body }] = readJson(filesOf(name).shown).reads;
    expect((await made(local.withToken(token).get(path))).id).toBe(body.id);
  });
});

test.each(sampleNames().filter((name) => !hasRecord(name)))(
  'the tokens, links and keys in %s work as they did, and a host finds its players',
  async (name) => {
    const { api, account } = await opened(name);
    const { token, revoked, links, shot } = account;
    expect(refusal(await api.withToken(revoked).get('/me'))).toEqual([401, 'bad-token']);
    await made(api.anonymous.post('/sign-in', { link: links.link }));
    await made(api.anonymous.post('/sign-in', { code: links.code }));
    // This needs every scope.
    await made(api.withToken(token).post('/me/sign-in-link'));

    const pathOf = (link) => `/games/${parseLink(link).gameId}`;
    await made(api.anonymous.get(pathOf(links.watch), { 'lawns-link': links.watch }));
    const guest = await api.signUp('Guest', { invite: links.invite });
    await made(guest.post(`${pathOf(links.invite)}/join`, { invite: links.invite }));

    const key = { 'idempotency-key': shot.key };
    const again = await made(api.withToken(token).post(shot.path, { cell: shot.cell }, key));
    expect(again.result).toBe('bite');

    await addHost(newContext(api.services), guest.id);
    await api.work();
    const { players } = await made(guest.get('/host/players'));
    expect(players.map(({ name }) => name)).toEqual(expect.arrayContaining(['Ann', 'Bob', 'Cat']));
  },
);

describe.each(sampleNames().filter(hasRecord))('%s', (name) => {
  test('has a game in mid-play that goes on, and then gives a sound record', async () => {
    const { api, running } = await opened(name);
    const players = running.tokens.map(api.withToken);
    const path = `/games/${running.id}`;
    const before = await made(players[0].get(path));
    expect(before.status).toBe('active');

    await playMoves({ id: running.id, players }, 10, seeded(0));
    expect((await made(players[0].get(path))).version).toBeGreaterThan(before.version);
    for (const player of players) await player.post(`${path}/resign`);
    const record = await made(players[0].get(`${path}/record`));
    expect(accepted(await openRecord(record)).status).toBe('finished');
  });

  test('has a finished game that is counted once in the profile', async () => {
    const { api, finished } = await opened(name);
    const player = api.withToken(finished.tokens[0]);
    const { id, listed } = await made(player.get('/me'));
    const { kind } = await made(player.get(`/games/${finished.id}`));
    expect(listed).toBe(false);
    expect((await made(player.get(`/players/${id}`))).stats.results[kind].games).toBe(1);
  });

  test('has a finished game, whose record opens and can be played on from half-way', async () => {
    const { api, finished } = await opened(name);
    const player = api.withToken(finished.tokens[0]);
    const record = readJson(filesOf(name).record);
    const stored = await made(player.get(`/games/${finished.id}/record`));
    expect(stored.steps).toEqual(record.steps);

    const { status, log } = accepted(await openRecordFile(readFileSync(filesOf(name).record)));
    expect(status).toBe('finished');
    const move = Math.floor(stepsOfMoves(log).length / 2);
    const { id, waitingFor } = await made(player.post(`/games/import?move=${move}`, record));
    expect(waitingFor).not.toEqual([]);
    expect(await playMoves({ id, players: [player] }, 1, seeded(0))).toBe(1);
  });
});
