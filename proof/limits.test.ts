import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { anApi, useDatabase } from '../functions/testing/api.ts';
import { routes } from '../shared/api/routes/index.ts';
import { markTable } from './testing/table.ts';

const HEAP_MB = 96;

const embedded = useDatabase();

test(`input far past each limit is refused within a heap of ${HEAP_MB} MB`, async () => {
  const { ann, id } = await anApi(embedded.database).runningGame();
  const mark = await markTable(embedded.database);

  const { stdout } = await promisify(execFile)(process.execPath, [
    `--max-old-space-size=${HEAP_MB}`,
    '--import=tsx',
    join(import.meta.dirname, 'testing/past-limits.ts'),
    JSON.stringify({ address: embedded.address, token: ann.token, id }),
  ]);

  const withBodies = Object.values(routes).filter(({ body }) => body);
  const lines = stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    ...withBodies.flatMap(() => [
      ['an endless body', 'too-large'],
      ['the deepest body', 'bad-json'],
    ]),
    ['a name', 'bad-request'],
    ['a chat line', 'bad-request'],
    ['a key', 'bad-request'],
    ['a clock', 'bad-clock'],
    ['a holiday', 'no-holiday-left'],
    ['opponents', 'bad-request'],
    ['a plan', 'bad-request'],
    ["a record's steps", 'bad-record'],
    ["a record's faults", 'bad-record'],
    ['a yard file', 'bad-yard-file'],
    ['a record file', 'bad-record'],
  ]);
  expect(await mark.changes()).toEqual([]);
});
