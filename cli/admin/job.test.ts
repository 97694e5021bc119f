import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { aHost, aStack } from '../../test/support/admin-host.ts';

test('a server that was killed is read from its folder, and the folder is let go', async () => {
  const { host, local } = await aHost();
  await local.signUp('Ann');
  await local.close();
  writeFileSync(join(host.env.LAWNS_DATA, 'database.json'), JSON.stringify(local.address));
  expect((await host.json('admin players')).players).toHaveLength(1);
  expect(readdirSync(host.env.LAWNS_DATA)).not.toContain('database.json');
});

const MISTAKES = [
  ['players --data HOME/typo', 4, 'No server keeps its games in'],
  ['players --stack Other', 4, 'no stack Other in eu-west-1'],
  ['players --stack Other --region eu-north-1', 4, 'no stack Other in eu-north-1'],
  ['players --stack CDKToolkit', 4, 'not a Game of Lawns server'],
  ['players --stack ', 2, 'cannot be empty'],
  ['players --stack GameOfLawns --data HOME', 2, 'cannot be used with'],
  ['players --region eu-west-1', 2, '--region needs --stack'],
  ['players --url lawns.example.com', 2, 'not by --url'],
  ['links', 2, 'one player, or give --all'],
  ['links Ann --all', 2, 'one player, or give --all'],
  ['backup HOME', 2, 'goes to a file'],
  ['backup -', 2, 'goes to a file'],
  ['backup HOME/typo/b.jsonl', 2, 'no such file or folder'],
  ['restore HOME/typo.jsonl', 2, 'no such file or folder'],
  ['restore HOME', 2, 'it is a folder'],
];

test('a mistaken command is refused, and leaves no file', async () => {
  const [{ host }] = [await aHost(), await aStack()];
  for (const [command, exitCode, words] of MISTAKES) {
    const { code, stderr } = await host.lawns(`admin ${command.replace('HOME', host.home)}`);
    expect([code, stderr], command).toEqual([exitCode, expect.stringContaining(words)]);
    expect(readdirSync(host.home), command).toEqual(['data']);
  }
});

test("AWS's refusals are told with what to do", async () => {
  const [{ host }, stack] = [await aHost(), await aStack()];
  const fails = async (code, words) =>
    expect(await host.lawns('admin players --stack GameOfLawns')).toMatchObject({
      code,
      stderr: expect.stringContaining(words),
    });
  stack.intercept = () => 'ResourceNotFoundException';
  await fails(7, 'Could not work on the stack GameOfLawns in eu-west-1');
  stack.aws.refuse('DescribeStacks', 'AccessDenied', 'Not allowed.');
  await fails(3, 'set AWS_PROFILE');
  stack.aws.stop();
  await fails(7, 'ECONNREFUSED');
  vi.stubEnv('AWS_REGION', undefined);
  await fails(2, 'set AWS_REGION');
});

test('the stack and its table are reached by one profile, whose MFA code is asked once', async () => {
  const [{ host }, { aws }] = [await aHost(), await aStack()];
  aws.addProfiles();
  aws.actions.Scan = () => ({ Items: [] });
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', undefined).stubEnv('AWS_ACCESS_KEY_ID', undefined);
  const command = 'admin players --stack GameOfLawns';
  const env = { AWS_DEFAULT_PROFILE: 'guarded', AWS_REGION: 'eu-west-1' };
  expect(await host.lawns(command, { env })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('guarded needs an MFA code'),
  });

  const running = host.start(command, { env, tty: true });
  await running.sees('MFA code for');
  running.type('123 456');
  expect((await running.done).code).toBe(0);
  expect(aws.calls.map(({ action, key }) => `${action} ${key}`)).toEqual([
    'AssumeRole family',
    'DescribeStacks guarded',
    'Scan guarded',
  ]);
});

test('a backup takes the place of a file only when forced, and only when whole', async () => {
  const [{ host }, stack] = [await aHost(), await aStack()];
  await stack.signUp('Ann');
  const file = host.file('b.jsonl', 'precious');
  expect((await host.lawns(`admin backup ${file}`)).stderr).toContain('add --force');

  const running = host.start(`admin backup ${file} --force --stack GameOfLawns`);
  stack.intercept = () => (void running.stop(), 'ThrottlingException');
  expect((await running.done).stderr).toContain('Stopped');
  expect(readdirSync(host.home)).toEqual(['b.jsonl', 'data']);
  expect(readFileSync(file, 'utf8')).toBe('precious');
});
