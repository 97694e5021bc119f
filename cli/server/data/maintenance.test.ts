import { statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { createClient } from '../../../shared/api/client/index.ts';
import { DAY } from '../../../shared/engine/clocks/time.ts';
import { markerSlot } from '../../admin/restore/contents.ts';
import { aServerProcess } from '../testing/process.ts';
import { aFolder } from './testing/folders.ts';

const onDay = (day) => ({ now: () => Date.parse('2030-01-01T12:00Z') + (day - 1) * DAY });
const daysOf = (folder) => folder.backups().map((name) => Number(/-01-(\d+)T/.exec(name)[1]));
const signUp = (server) => server.signUp('Ann');
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

describe("the server's own backups", () => {
  test('are made while it runs', async () => {
    const folder = aFolder();
    const isSaved = () => expect(folder.backups()).toContainEqual(expect.stringMatching(/jsonl$/));
    await folder.serve((server) => signUp(server).then(() => eventually(isSaved)), {
      backupEveryMs: 10,
    });
  });

  test('are the latest three and the last of three earlier days, even if the clock goes back', async () => {
    const folder = aFolder();
    for (const day of [1, 2, 3, 3, 20, 5, 5, 5, 5]) await folder.serve(signUp, onDay(day));
    expect(daysOf(folder)).toEqual([2, 3, 20, 5, 5, 5]);
  });

  test('are not pushed out by restarts, nor is a file of the host deleted', async () => {
    const folder = aFolder();
    for (const day of [1, 1]) await folder.serve(signUp, onDay(day));
    const [oldest] = folder.backups();
    const left = ['mine.jsonl', `${oldest}.0a1b2c3d.partial`];
    for (const name of left) writeFileSync(join(folder.path, 'backups', name), '');
    for (const day of [1, 1, 1]) await folder.serve(undefined, onDay(day));
    expect(folder.backups()).toEqual([oldest, expect.stringMatching(/jsonl$/), 'mine.jsonl']);
  });

  test('are not made of a table that is half restored, or has no players', async () => {
    const folder = aFolder();
    await folder.serve(signUp);
    await folder.serve((_, table) => table.put(markerSlot.key));
    const kept = folder.backups();
    await folder.serve(signUp);
    expect(folder.backups()).toEqual(kept);
    expect(folder.warnings).toContainEqual(expect.stringContaining('Run the restore again'));

    await folder.serve(async (_, table) => {
      for (const { id } of (await folder.host.json('admin players')).players) {
        await table.delete({ pk: `player#${id}`, sk: 'player' });
      }
      await table.delete(markerSlot.key);
    });
    expect(folder.backups()).toEqual(kept);
  });

  test('are not made of a table that was damaged while it was open', async () => {
    const folder = aFolder();
    await folder.serve(signUp);
    const failures = [];
    const onFailure = ({ message }) => failures.push(message);
    const server = await folder.start({ onFailure, backupEveryMs: 10 });
    await signUp(server);
    // The last byte, which LevelDB has read already, so that only the check can notice.
    const file = folder.file(/\.ldb$/);
    const at = statSync(file).size - 1;
    const handle = await open(file, 'r+');
    await handle.write('!', at).finally(() => handle.close());
    await eventually(() => expect(failures).toEqual([expect.stringContaining('has been changed')]));
    const kept = folder.backups();
    await signUp(server);
    await expect(server.close()).rejects.toThrow('has been changed');
    expect(folder.backups()).toEqual(kept);
  });
});

test.skipIf(process.platform === 'win32')(
  'a full disk is told in a sentence, while serving and at the start, and loses nobody',
  async () => {
    const folder = aFolder();
    const env = { LAWNS_DATA: folder.path, LAWNS_LIMITS: 'off' };
    const full = { code: 1, errors: expect.stringMatching(/^The disk has no room left .*\n$/) };
    const server = aServerProcess(env, { maxBlocks: 30 });
    const client = createClient({ url: await server.url(), retries: 0 });
    const acknowledged = [];
    const fill = async () => {
      for (;;) {
        const { player } = await client.createPlayer({ name: `Goose ${acknowledged.length}` });
        acknowledged.push(player.name);
      }
    };
    await expect(fill()).rejects.toThrow();
    expect(await server.failure()).toEqual(full);
    expect(await aServerProcess(env, { maxBlocks: 1 }).failure()).toEqual(full);
    expect(acknowledged).not.toEqual([]);
    expect(await folder.names()).toEqual(expect.arrayContaining(acknowledged));
  },
);
