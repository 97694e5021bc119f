import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestServer } from '../../test/support/local-server.ts';
import { playGame } from './testing/generated-game.ts';

let server, folder, served;
beforeAll(async () => {
  server = await startTestServer();
  folder = await mkdtemp(join(tmpdir(), 'lawns-openapi-'));
  served = await (await fetch(`${server.url}/api/v1/openapi.json`)).text();
});
afterAll(() => Promise.all([server.close(), rm(folder, { recursive: true })]));

it("passes Redocly's recommended rules, without a warning", async () => {
  const file = join(folder, 'openapi.json');
  await writeFile(file, served);
  const lint = [
    'node_modules/.bin/redocly',
    'lint',
    file,
    '--extends=recommended',
    '--format=json',
  ];
  const env = { ...process.env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const { stdout } = await promisify(execFile)(process.execPath, lint, { env }).catch((e) => e);
  expect(JSON.parse(stdout).problems).toEqual([]);
});

it('gives openapi-typescript and openapi-fetch a typed client that plays a whole game', async () => {
  const types = join(folder, 'lawns-api.d.ts');
  await writeFile(types, astToString(await openapiTS(served)));
  const program = ts.createProgram([join(import.meta.dirname, 'testing/generated-game.ts')], {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    paths: { 'lawns-api': [types] },
  });
  const faults = ts.getPreEmitDiagnostics(program);
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost({}))).toBe('');

  const { game, fired, logged } = await playGame(server.url + JSON.parse(served).servers[0].url);
  expect(game).toMatchObject({ status: 'finished', view: { phase: 'over' } });
  expect(logged).toEqual(fired);
});
