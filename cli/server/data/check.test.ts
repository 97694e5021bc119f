import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { Level } from 'level';
import { describe, expect, test } from 'vitest';
import { Table } from '../../../functions/store/table.ts';
import { startEmbeddedDatabase } from '../embedded-database.ts';
import { findDamage } from './check.ts';
import { aFolder, rewrite, withBitFlipped } from './testing/folders.ts';

/** Ann is in a table file, and Bob in the log, with a record that spans several of its blocks. */
async function aUsedFolder(name) {
  const folder = aFolder(name);
  await folder.serve((server) => server.signUp('Ann'));
  await folder.serve(async (server, table) => {
    await table.put({ pk: 'thing', sk: 'long', text: 'honk'.repeat(20_000) });
    await server.signUp('Bob');
  });
  return folder;
}

const remove = (path) => rmSync(path, { recursive: true });
const flip = (bytes) => withBitFlipped(bytes, bytes.length >> 1);
const cut = (bytes) => bytes.subarray(0, -3);
const removing = (pattern) => (folder) => remove(folder.file(pattern));
const changing = (pattern, change) => (folder) => rewrite(folder.file(pattern), change);
const [LOG, TABLE, MANIFEST] = [/\.log$/, /\.ldb$/, /MANIFEST/];

const DAMAGE = [
  [/table\/CURRENT is missing/, removing(/CURRENT/)],
  [/MANIFEST-\d+ is missing/, removing(MANIFEST)],
  [/\.ldb is missing/, removing(TABLE)],
  [/\.log is missing/, removing(LOG)],
  [/CURRENT does not name/, changing(/CURRENT/, cut)],
  [/MANIFEST-\d+ is cut short/, changing(MANIFEST, cut)],
  [/MANIFEST-\d+ is cut short/, changing(MANIFEST, () => '')],
  [/\.ldb is cut short/, changing(TABLE, cut)],
  [/\.log is cut short/, changing(LOG, cut)],
  [/\.log is cut short/, changing(LOG, (bytes) => bytes.fill(0, bytes.length - 50))],
  [/MANIFEST-\d+ has been changed/, changing(MANIFEST, flip)],
  [/\.ldb has been changed/, changing(TABLE, flip)],
  [/\.log has been changed/, changing(LOG, flip)],
  [/table\/ is missing/, ({ path }) => remove(join(path, 'table'))],
  [/table\/ is empty/, ({ path }) => (remove(join(path, 'table')), mkdirSync(join(path, 'table')))],
];

test.each([
  ['this version', () => {}],
  ['version 0.1.0', (folder) => folder.makeOld()],
])('damage to a folder of %s is refused, and no byte is changed', async (_, prepare) => {
  const whole = await aUsedFolder();
  prepare(whole);
  const backup = join(whole.host.home, 'backup.jsonl');
  await whole.copy().host.json(`admin backup ${backup}`);
  const tasks = ['players', 'links Ann', 'remove Ann --yes', `backup ${backup}.2`];

  for (const [cause, damage] of DAMAGE) {
    const folder = whole.copy();
    damage(folder);
    const before = folder.contents();
    await expect(folder.start()).rejects.toThrow(cause);
    for (const task of [...tasks, `restore ${backup}`]) {
      const { code, stderr } = await folder.host.lawns(`admin ${task}`);
      expect([code, stderr], task).toEqual([1, expect.stringMatching(cause)]);
    }
    expect(folder.contents()).toEqual(before);

    await folder.host.json(`admin restore ${backup} --replace --yes`);
    expect(await folder.names()).toEqual(['Ann', 'Bob']);
  }
  expect(await whole.names()).toEqual(['Ann', 'Bob']);
});

test('a folder that version 0.1.0 wrote until it was killed opens whole', async () => {
  const folder = aFolder();
  cpSync(join(import.meta.dirname, 'testing/folder-0.1.0'), folder.path, { recursive: true });
  await folder.serve();
  expect(await folder.names()).toEqual(['Ann', 'Bob']);
});

test('every flipped bit and every cut is found', async () => {
  const folder = await aUsedFolder();
  for (const file of [LOG, TABLE, MANIFEST].map(folder.file)) {
    const bytes = readFileSync(file);
    const place = fc.nat(bytes.length - 1);
    const damaged = fc.oneof(
      place.map((at) => bytes.subarray(0, at)),
      fc.tuple(place, fc.nat(7)).map(([at, bit]) => withBitFlipped(bytes, at, bit)),
    );
    const isFound = async (content) => {
      writeFileSync(file, content);
      return (await findDamage(folder.path)) !== null;
    };
    await fc.assert(fc.asyncProperty(damaged, isFound), { seed: 1, numRuns: 150 });
    writeFileSync(file, bytes);
  }
  expect(await findDamage(folder.path)).toBeNull();
});

test('a table that LevelDB has compacted many times passes, open or closed', async () => {
  const folder = await aUsedFolder();
  folder.makeOld();
  writeFileSync(join(folder.path, 'database.json'), '{}');
  const db = new Level(join(folder.path, 'table'), { writeBufferSize: 1 });
  for (let n = 0; n < 2000; n++) await db.put(`key ${(n * 37) % 500}`, String(n).repeat(200));
  await db.compactRange('a', 'z');
  expect(await findDamage(folder.path)).toBeNull();
  await db.close();
  expect(await folder.names()).toEqual(['Ann', 'Bob']);
});

describe('after a process was killed', () => {
  /** A copy taken while Ann is in the checkpoint, and later writes are not. */
  async function aKilledFolder() {
    const folder = aFolder();
    await folder.serve((server) => server.signUp('Ann'));
    const embedded = await startEmbeddedDatabase(folder.path);
    const put = (sk) =>
      new Table(embedded.database).put({ pk: 'thing', sk, text: 'honk'.repeat(50) });
    await put('first');
    await embedded.folder.checkpoint();
    const checked = readFileSync(folder.file(LOG)).length;
    await put('last');
    const killed = folder.copy();
    await embedded.close();
    return { killed, checked, log: killed.file(LOG), bytes: readFileSync(killed.file(LOG)) };
  }

  test.each([
    ['this version', () => {}],
    ['version 0.1.0', (folder) => folder.makeOld()],
  ])('an unfinished last record is no damage in %s, and a flipped bit is', async (_, prepare) => {
    const { killed, checked, log, bytes } = await aKilledFolder();
    prepare(killed);
    const damageOf = (content) => (writeFileSync(log, content), findDamage(killed.path));
    // The headers of both records: a longer length looks most like an unfinished record.
    for (const header of [0, checked]) {
      for (let bit = 0; bit < 7 * 8; bit++) {
        const flipped = withBitFlipped(bytes, header + (bit >> 3), bit % 8);
        expect(await damageOf(flipped), `bit ${bit}`).toMatch('has been changed');
      }
    }
    expect(await damageOf(Buffer.from(bytes).fill(9, 0, 7))).toMatch('has been changed');
    expect(await damageOf(Buffer.from(bytes).fill(0, checked + 20))).toBeNull();
    for (let length = checked; length < bytes.length; length++) {
      expect(await damageOf(bytes.subarray(0, length))).toBeNull();
    }
    expect(await killed.names()).toEqual(['Ann']);
  });

  test('a cut before the last checkpoint is damage', async () => {
    const { killed, checked, log } = await aKilledFolder();
    rewrite(log, (bytes) => bytes.subarray(0, checked - 1));
    await expect(killed.start()).rejects.toThrow('is cut short');
  });
});

test('an older table is refused, unless the checkpoint is deleted', async () => {
  const folder = await aUsedFolder();
  const older = folder.copy();
  await folder.serve((server) => server.signUp('Cleo'));
  remove(join(folder.path, 'table'));
  cpSync(join(older.path, 'table'), join(folder.path, 'table'), { recursive: true });
  await expect(folder.start()).rejects.toThrow('is older than');
  remove(join(folder.path, 'checkpoint.json'));
  expect(await folder.names()).toEqual(['Ann', 'Bob']);
});

test('a cut in any file that holds no games is no obstacle', async () => {
  const folder = await aUsedFolder();
  for (const name of ['checkpoint.json', 'database.json', 'url.txt', 'lock/CURRENT']) {
    writeFileSync(join(folder.path, name), '{"');
  }
  expect((await folder.host.json('admin links Ann')).links[0].url).toMatch(/^http:/);
  await folder.serve();
});

test('a file in the place of the folder is told in a sentence', async () => {
  const folder = aFolder();
  writeFileSync(folder.path, '');
  await expect(folder.start()).rejects.toThrow(/^The data folder .* cannot be used .*--data/);
});

test.skipIf(process.platform === 'win32')(
  'the command in a refusal restores the newest whole backup, and keeps the damaged files',
  async () => {
    const folder = await aUsedFolder("Ann's games");
    await folder.serve((server) => server.signUp('Cleo'));
    rewrite(join(folder.path, 'backups', folder.backups().at(-1)), cut);
    remove(folder.file(/CURRENT/));
    const damaged = readdirSync(join(folder.path, 'table'));

    const { message } = await folder.start().catch((error) => error);
    const [command] = /npm run .*/.exec(message);
    const { stdout } = await promisify(execFile)('sh', ['-c', command]);
    expect(stdout).toMatch(/^Restored the backup of .* written.\n$/);
    expect(await folder.names()).toEqual(['Ann', 'Bob']);
    const aside = readdirSync(folder.path).find((name) => name.startsWith('damaged-'));
    expect(readdirSync(join(folder.path, aside))).toEqual(damaged);
  },
);

test.skipIf(process.platform === 'win32')(
  'if only CURRENT is lost, the refusal gives a command that needs no backup',
  async () => {
    const folder = await aUsedFolder("Ann's games");
    folder.makeOld();
    remove(folder.file(/CURRENT/));
    const worse = folder.copy();
    remove(worse.file(TABLE));
    expect((await worse.start().catch((error) => error)).message).not.toContain('loses nothing');

    const { message } = await folder.start().catch((error) => error);
    await promisify(execFile)('sh', ['-c', /node -e .*/.exec(message)[0]]);
    expect(await folder.names()).toEqual(['Ann', 'Bob']);
  },
);

test('a restore sets damaged files aside only once that is confirmed', async () => {
  const folder = await aUsedFolder();
  remove(folder.file(/CURRENT/));
  const before = folder.contents();
  const backup = join(folder.path, 'backups', folder.backups().at(-1));
  const { stderr } = await folder.host.lawns(`admin restore ${backup} --replace`);
  expect(stderr).toMatch(/sets its table aside.*Add --yes/);
  expect(folder.contents()).toEqual(before);
});

test('a running server notices that its table has gone', async () => {
  const folder = await aUsedFolder();
  const embedded = await startEmbeddedDatabase(folder.path);
  remove(join(folder.path, 'table'));
  await expect(embedded.folder.checkpoint()).rejects.toThrow('table/ is missing');
  await expect(embedded.close()).rejects.toThrow('newest whole backup');
});
