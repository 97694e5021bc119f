import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { routes } from '../../shared/api/routes/index.ts';
import { anApi, useDatabase } from '../support/api.ts';
import { signUpHost } from '../support/leagues.ts';
import { markTable } from './testing/table.ts';

const HEAP_MB = 96;

const embedded = useDatabase();

/** The codes with which a server with a small heap refuses, having changed nothing. */
async function refusalsOf(part) {
  const api = anApi(embedded.database);
  // Only a host's request is read at the host's routes.
  const { ann, id } = await api.runningGame({ ann: await signUpHost(api) });
  const mark = await markTable(embedded.database);

  const { stdout } = await promisify(execFile)(process.execPath, [
    `--max-old-space-size=${HEAP_MB}`,
    '--import=tsx',
    join(import.meta.dirname, 'testing/past-limits.ts'),
    JSON.stringify({ address: embedded.address, token: ann.token, id, part }),
  ]);
  expect(await mark.changes()).toEqual([]);
  const lines = stdout.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

test(`input far past each limit is refused within a heap of ${HEAP_MB} MB`, async () => {
  const withBodies = Object.values(routes).filter(({ body }) => body);
  expect(await refusalsOf('limits')).toEqual([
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
    ['a yard file', 'bad-layout'],
    ['a record file', 'bad-record'],
  ]);
});

test('so is a record with nothing but faults', async () => {
  expect(await refusalsOf('faults')).toEqual([["a record's faults", 'bad-record']]);
});
