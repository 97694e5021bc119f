import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { startTestServer } from '../test/support/local-server.ts';

it("plays a whole game with the README's own curl lines", async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const blocks = [...readFileSync('README.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)];
  const [, script] = blocks.find(([block]) => block.includes('curl '));

  const env = { PATH: process.env.PATH, LAWNS_URL: server.url };
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { env });
  const lines = stdout.trim().split('\n');
  expect(lines.slice(0, 4)).toEqual(['active', 'placing', 'shooting', 'A1 bite']);
  expect(stdout.match(/ ate/g)).toHaveLength(10);
  expect(lines.at(-1)).toBe('finished');
});
