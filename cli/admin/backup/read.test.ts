import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aUser } from '../../testing/user.ts';
import { checkOf } from './format.ts';
import { readBackup } from './read.ts';
import { writeBackup } from './write.ts';

const ABOUT = { createdAt: '2030-01-01T12:00:00.000Z', url: 'https://lawns.example.com' };

const anItem = (id, more) => ({ pk: { S: id }, sk: { S: 'x' }, format: { N: '1' }, ...more });
const ITEMS = [
  anItem('a', { packed: { B: Buffer.from([0, 255, 10, 13]) }, big: { N: '9007199254740993.5' } }),
  anItem('b', {
    data: { M: { name: { S: 'Гусь 🪿\u2028\n\x1b' }, list: { L: [{ NULL: true }] } } },
  }),
  anItem('c', {
    s: { SS: ['a'] },
    n: { NS: ['1'] },
    b: { BS: [Buffer.of(1)] },
    y: { BOOL: false },
  }),
];

async function aBackup(items = ITEMS) {
  const { home, file } = aUser();
  const path = join(home, 'backup.jsonl');
  await writeBackup(path, ABOUT, items);
  const text = readFileSync(path, 'utf8');
  return { home, path, text, read: (content) => itemsIn(file('copy.jsonl', content)) };
}

async function itemsIn(path) {
  const items = [];
  for await (const item of readBackup(path)) items.push(item);
  return items;
}

const inLines = (change) => (text) => `${change(text.trimEnd().split('\n')).join('\n')}\n`;
const eachLine = (change) => inLines((lines) => lines.map((line) => change(JSON.parse(line))));
const withNewChecks = (text, check = '') =>
  eachLine(({ check: old, ...line }) =>
    JSON.stringify({ ...line, check: (check = checkOf(line, check)) }),
  )(text);

test.each([
  ['as written', (text) => text],
  ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['with a byte-order mark', (text) => `\ufeff${text}`],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['with blank lines', (text) => text.replaceAll('\n', ' \n\n')],
  ['without its last line end', (text) => text.trimEnd()],
  [
    'with its fields reordered',
    eachLine(({ check, ...line }) => JSON.stringify({ check, ...line })),
  ],
])('a backup %s gives back every type of value exactly', async (_, resave) => {
  const { text, read } = await aBackup();
  expect(await read(resave(text))).toEqual(ITEMS);
});

test('a character that straddles two pieces of a large file survives', async () => {
  const items = [anItem('a', { text: { S: '🪿é'.repeat(60_000) } })];
  expect(await itemsIn((await aBackup(items)).path)).toEqual(items);
});

test.each([
  ['line 1: the file is empty', () => ''],
  ['line 1: this is not the header', () => 'name,games\nAnn,3\n'],
  ['line 1: this is not the header', () => 'null\n'],
  ['line 1: compressed', (text) => gzipSync(text)],
  ['line 1: too long', () => 'x'.repeat(4_100_000)],
  ['line 1: the backup has version 2', (text) => text.replace('"version":1', '"version":2')],
  ['line 1: this line was changed', (text) => text.replace('2030', '2031')],
  ['line 2: this item has format 2', (text) => withNewChecks(text.replace('"N":"1"', '"N":"2"'))],
  ['line 2: this line is not one', (text) => withNewChecks(text.replace('"pk"', '"id"'))],
  ['line 3: this line was changed', (text) => text.replace('Гусь', 'Гусъ')],
  ['line 3: this line is damaged', inLines((lines) => lines.with(2, '\0\0\0'))],
  ['line 3: the file is cut short in', (text) => text.slice(0, text.indexOf('Гусь'))],
  ['line 4: the file is cut short after', inLines((lines) => lines.slice(0, -1))],
  ['line 2: this line was changed or moved, or one', inLines((lines) => lines.toSpliced(1, 1))],
  ['line 3: this line was changed', inLines((lines) => lines.toSpliced(1, 0, lines[1]))],
  ['line 5: 4 items are not all', (text) => withNewChecks(text.replace('"items":3', '"items":4'))],
  ['line 6: there is more after the end', (text) => text + text],
])('refused: %s', async (words, damage) => {
  const { text, read } = await aBackup();
  await expect(read(damage(text))).rejects.toThrow(`copy.jsonl, ${words}`);
});

test('no cut and no changed byte is ever misread', async () => {
  const { text, read } = await aBackup();
  const bytes = Buffer.from(text);
  const place = fc.nat(bytes.length - 1);
  const damaged = fc.oneof(
    place.map((at) => bytes.subarray(0, at)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => bytes.with(at, byte)),
  );
  const isRefusedOrRight = async (content) => {
    const outcome = await read(content).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/, line \d: /);
    else expect(outcome).toEqual(ITEMS);
  };
  await fc.assert(fc.asyncProperty(damaged, isRefusedOrRight), { seed: 1, numRuns: 300 });
});

test.skipIf(process.platform === 'win32')('only its owner can read a backup', async () => {
  expect(statSync((await aBackup()).path).mode & 0o777).toBe(0o600);
});

test('a backup is streamed, and one that fails leaves the old file and nothing else', async () => {
  const { home, path, text } = await aBackup();
  let draft;
  function* failing() {
    yield anItem('new');
    draft = readFileSync(join(home, readdirSync(home).sort()[1]), 'utf8');
    throw new Error('The network went.');
  }
  await expect(writeBackup(path, ABOUT, failing())).rejects.toThrow('The network went.');
  expect(draft).toContain('"new"');
  expect(readdirSync(home)).toEqual(['backup.jsonl']);
  expect(readFileSync(path, 'utf8')).toBe(text);
});
