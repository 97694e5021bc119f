import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newContext } from '../functions/context.ts';
import { loadGame } from '../functions/store/games.ts';
import { toldTo } from '../shared/engine/core/visibility.ts';
import { startTestServer } from '../test/support/local-server.ts';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

describe.each([
  ['shell', 'sh', ['game.sh']],
  ['Python', 'python3', ['game.py']],
  ['TypeScript', process.execPath, ['--import', 'tsx', 'game.ts']],
])('the example in %s', (_, command, args) => {
  const run = (token) =>
    promisify(execFile)(command, args, {
      cwd: import.meta.dirname,
      env: { ...process.env, LAWNS_URL: server.url, LAWNS_TOKEN: token, no_proxy: '127.0.0.1' },
    });

  it('signs up and plays a whole game', async () => {
    const lines = (await run('')).stdout.trim().split('\n');
    const [, verdict, id] = /^You (won|lost) http.*\/games\/(\w+)$/.exec(lines.pop());
    const { game } = await loadGame(newContext(server.services).table, id);
    expect(game).toMatchObject({ status: 'finished', winners: [verdict === 'won' ? 0 : 1] });
    const shots = toldTo(game, 0).filter(({ type, seat }) => type === 'shot' && seat === 0);
    expect(lines).toEqual(shots.map(({ cell, result }) => `${cell} ${result}`));
  });

  it('says why the server refused it', async () => {
    await expect(run('revoked')).rejects.toThrow('This token is unknown');
  });
});
