import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { canonical } from '../../cli/admin/backup/format.ts';
import { readBackup } from '../../cli/admin/backup/read.ts';
import { writeBackup } from '../../cli/admin/backup/write.ts';
import { CliError } from '../../cli/errors.ts';
import { findToken } from '../../functions/players/tokens.ts';
import { Table } from '../../functions/store/table.ts';
import { inviteLink, parseLink, secretIn, unescapeLink } from '../../shared/api/links.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { pick, seeded } from '../../shared/engine/core/random.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import { viewOf } from '../../shared/engine/core/visibility.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { GOOSE } from '../../shared/games/lawns/variant.ts';
import { allCells, cellName, parseCell } from '../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName, lawnNamed } from '../../shared/games/lawns/yard/lawn.ts';
import { parseGrid, parseLayout } from '../../shared/games/lawns/yard/layout.ts';
import { faultsOf } from '../../shared/games/lawns/yard/layout-faults.ts';
import { parseYardFile } from '../../shared/games/lawns/yard-file/parse.ts';
import { openRecord, openRecordFile } from '../../shared/games/open-record.ts';
import { makeBoardText, parseBoard } from '../../shared/games/snakes/board/text.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { anApi, useDatabase, YARD } from '../support/api.ts';
import { filesOf, readJson, sampleOfKind } from './testing/samples.ts';
import { made } from './testing/scene.ts';
import { spoilBytes, spoilJson, spoilText } from './testing/spoil.ts';
import { collect } from './testing/table.ts';

const embedded = useDatabase();

const JARGON = /Invalid |expected |received [a-z]|Too (big|small)|[<>]=|\/\^|\[object /;

/** Each spoilt input is refused in plain words that are safe to show, or gives a sound value. */
async function fuzz(runs, spoil, parse, requireSound) {
  let refused = 0;
  for (const seed of range(runs)) {
    const input = spoil(seeded(seed));
    try {
      const result = await parse(input);
      if (!(result instanceof Refusal)) await requireSound(result, input);
      else {
        const detail = inEnglish(result.message);
        expect(detail, `refusal ${++refused}`).toMatch(/^[^\p{Cc}\p{Cs}\u202e]{10,}$/u);
        expect(detail.replace(/"[^"]*"/g, '')).not.toMatch(JARGON);
      }
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${JSON.stringify(input).slice(0, 500)}`, { cause });
    }
  }
  return refused;
}

const spoilOne = (texts, random) => {
  const index = random.below(texts.length);
  return texts.with(index, spoilText(texts[index], random));
};

describe('Lawns', () => {
  const lawnCells = YARD.map(lawnNamed).flatMap(cellsOf);
  const marks = allCells(GOOSE).map((cell) => (lawnCells.includes(cell) ? '#' : '.'));
  const grid = marks.join('').match(/.{10}/g);

  const inGoose = (parse) => (input) => parse(input, GOOSE);

  function requireLegal(lawns) {
    expect(faultsOf(lawns, GOOSE)).toEqual([]);
    expect(parseLayout(lawns.map(lawnName), GOOSE)).toEqual(lawns);
  }

  test('cells', async () => {
    const spoil = (random) => spoilText(cellName(pick(allCells(GOOSE), random)), random);
    const requireOnYard = (cell) => expect(allCells(GOOSE)).toContain(cell);
    expect(await fuzz(3000, spoil, inGoose(parseCell), requireOnYard)).toBeGreaterThan(1000);
  });

  test.each([
    ['lawns', YARD, parseLayout],
    ['grids', grid, parseGrid],
  ])('%s', async (_name, good, parse) => {
    const refused = await fuzz(
      1000,
      (random) => spoilOne(good, random),
      inGoose(parse),
      requireLegal,
    );
    expect(refused).toBeGreaterThan(500);
  });

  test('yard files', async () => {
    const texts = [
      YARD.join('\n'),
      YARD.join(', '),
      grid.join('\r\n'),
      grid.map((row) => [...row].join(';')).join('\n'),
      ['  ABCDEFGHIJ', ...grid.map((row, index) => `${index + 1} ${row}`)].join('\n'),
      JSON.stringify({ lawns: YARD }),
    ];
    for (const text of texts) requireLegal(parseYardFile(text, GOOSE));
    function spoil(random) {
      const text = pick(texts, random);
      if (random.below(2)) return spoilText(text, random);
      return spoilBytes(Buffer.from(`\ufeff${text}`, pick(['utf8', 'utf16le'], random)), random);
    }
    expect(await fuzz(2000, spoil, inGoose(parseYardFile), requireLegal)).toBeGreaterThan(1000);
  });
});

test('boards of Snakes', async () => {
  const spoil = (random) => spoilText('2-40, 41-3, 77-100, 98-60', random);
  function requireSame(board) {
    // Squares off the board are refused later, with the rest of a game's options.
    const jumps = board.filter(({ from, to }) => from !== to && Math.max(from, to) <= 100);
    expect(new Set(parseBoard(makeBoardText(jumps)))).toEqual(new Set(jumps));
  }
  expect(await fuzz(1000, spoil, parseBoard, requireSame)).toBeGreaterThan(300);
});

test.each(kinds)('records of %s', async (kind) => {
  const whole = readJson(filesOf(await sampleOfKind(kind)).record);
  // The start of a record is a saved game, and is far quicker to check.
  const record = { ...whole, steps: whole.steps.slice(0, 25) };
  expect(await openRecord(record)).not.toBeInstanceOf(Refusal);

  async function requireSound(game) {
    game.seats.forEach((_, seat) => game.rules.schemas.view.parse(viewOf(game, seat)));
    expect((await openRecord(recordOf(game))).log).toEqual(game.log);
  }
  const inForm = (random) =>
    random.below(2)
      ? spoilJson(record, random)
      : { ...record, steps: spoilJson(record.steps, random) };
  expect(await fuzz(300, inForm, openRecord, requireSound)).toBeGreaterThan(150);
  const inBytes = (random) => spoilBytes(Buffer.from(JSON.stringify(record)), random);
  expect(await fuzz(200, inBytes, openRecordFile, requireSound)).toBeGreaterThan(100);
});

describe('backups', async () => {
  const { backup } = filesOf(await sampleOfKind('lawns'));
  const items = await collect(readBackup(backup));
  const folder = mkdtempSync(join(tmpdir(), 'lawns-fuzz-'));
  const file = join(folder, 'backup.jsonl');
  afterAll(() => rmSync(folder, { recursive: true }));

  const read = () =>
    collect(readBackup(file)).catch((error) => {
      if (!(error instanceof CliError)) throw error;
      return new Refusal('illegal', error.code, error.message);
    });

  test('damage is refused, unless every item is still as it was', async () => {
    const good = readFileSync(backup);
    const spoil = (random) =>
      random.below(2) ? spoilBytes(good, random) : spoilText(good.toString(), random);
    const parse = (contents) => (writeFileSync(file, contents), read());
    const requireSame = (found) => expect(found).toEqual(items);
    expect(await fuzz(200, spoil, parse, requireSame)).toBeGreaterThan(150);
  });

  test('so is an item of a wrong form under a right check', async () => {
    const about = { createdAt: new Date(0).toISOString(), url: '' };
    const spoil = (random) => spoilJson(canonical(pick(items, random)), random);
    const parse = (item) => writeBackup(file, about, [item]).then(read);
    const requireKeys = ([{ pk, sk }]) => expect(pk.S && sk.S).toBeTruthy();
    expect(await fuzz(100, spoil, parse, requireKeys)).toBeGreaterThan(30);
  });
});

test('a cursor gives a page, or is refused', async () => {
  const ann = await anApi(embedded.database).signUp('Ann');
  const cursors = [`01893499200000-${ann.id}`, `u${ann.id}`, 'h'];
  const statuses = new Set();
  for (const random of range(200).map(seeded)) {
    const query = new URLSearchParams({ cursor: spoilText(pick(cursors, random), random) });
    statuses.add((await ann.get(`${pick(['/games', '/me/export'], random)}?${query}`)).status);
  }
  expect(statuses).toEqual(new Set([200, 400]));
});

test('no token signs anyone in but the very one that was given', async () => {
  const { token } = await anApi(embedded.database).signUp('Ann');
  const table = new Table(embedded.database);
  for (const given of [token, ...range(1000).map((seed) => spoilText(token, seeded(seed)))]) {
    expect(!!(await findToken(table, given)), given).toBe(given === token);
  }
});

describe('links', () => {
  test('give only what stands in them', () => {
    const link = inviteLink('https://lawns.test', 'g6y3f9s2e8a5w7k4', 'secret');
    for (const text of range(3000).map((seed) => spoilText(link, seeded(seed)))) {
      const { origin = '', gameId } = parseLink(text) ?? {};
      const host = origin.replace(/^https?:\/\//, '');
      for (const part of [host, gameId ?? '', secretIn(text)]) {
        expect(text + unescapeLink(text)).toContain(part);
      }
    }
  });

  test('sign in only with their whole secret', async () => {
    const api = anApi(embedded.database);
    const ann = await api.signUp('Ann');
    const { url } = await made(ann.post('/me/sign-in-link'));
    const statuses = new Set();
    for (const link of range(150).map((seed) => spoilText(url, seeded(seed)))) {
      const { status, body } = await api.anonymous.post('/sign-in', { link });
      statuses.add(status);
      if (status !== 201) continue;
      expect(unescapeLink(link)).toContain(secretIn(url));
      await made(api.withToken(body.token).post('/sign-out'));
    }
    expect(statuses).toEqual(new Set([201, 400, 401]));
  });
});
