import { beforeEach, expect, test, vi } from 'vitest';
import { failedEvent, startAws } from '../../test/support/aws-stand-in.ts';
import { parseSettings } from '../settings.ts';
import { aHost, aTemplate } from '../testing/host.ts';
import { destroy } from './destroy.ts';
import { terminalHost } from './host.ts';

const settings = parseSettings({});
let aws, stack;

beforeEach(async () => {
  aws = await startAws();
  const outputs = { Url: 'https://lawns.invalid', TableName: 'the-table' };
  stack = aws.stacks.GameOfLawns = { status: 'UPDATE_COMPLETE', template: aTemplate(), outputs };
});

test('says what is kept before it asks, and stops at a no', async () => {
  const host = aHost({ agrees: false });
  await expect(destroy(settings, host)).rejects.toThrow('Nothing was changed');
  expect(host.output).toContain('Kept: the table the-table');
  expect(host.output).toContain('delete-table --region eu-west-1 --table-name the-table');
  expect(aws.writes()).toEqual([]);
});

test('removes the stack and nothing else', async () => {
  const host = aHost();
  await destroy(settings, host);
  expect(aws.writes()).toMatchObject([
    { action: 'DeleteStack', input: { StackName: 'GameOfLawns' } },
  ]);
  expect(host.output).toContain('GameOfLawns is removed');
});

test('never removes a server unattended', async () => {
  const host = { ...terminalHost(['--unattended']), say() {} };
  await expect(destroy(settings, host)).rejects.toThrow('--unattended refuses');
  expect(aws.writes()).toEqual([]);
});

test("works in AWS_DEFAULT_PROFILE's account, and warns that GitHub could deploy again", async () => {
  aws.addProfiles();
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined).stubEnv('AWS_DEFAULT_PROFILE', 'family');
  aws.stacks['GameOfLawns-GitHub'] = { status: 'CREATE_COMPLETE' };
  const host = aHost();
  await destroy(settings, host);
  expect(new Set(aws.calls.map(({ key }) => key))).toEqual(new Set(['family']));
  expect(host.output).toContain('Kept: the stack GameOfLawns-GitHub');
});

test('removes what a failed first deploy left', async () => {
  Object.assign(stack, { status: 'ROLLBACK_COMPLETE', outputs: {} });
  await destroy(settings, aHost());
  expect(stack.status).toBe('DELETE_COMPLETE');
});

test('says why a removal failed', async () => {
  aws.actions.DeleteStack = () => {
    stack.status = 'DELETE_FAILED';
    stack.events = [failedEvent('Bucket', 'The bucket is not empty')];
  };
  await expect(destroy(settings, aHost())).rejects.toThrow('Bucket: The bucket is not empty');
});

test("leaves a missing stack, and another project's, alone", async () => {
  await expect(destroy(parseSettings({ stackName: 'Other' }), aHost())).rejects.toThrow(
    'no stack Other in account 123456789012, Region eu-west-1',
  );
  stack.template = { Resources: {} };
  await expect(destroy(settings, aHost())).rejects.toThrow('not a Game of Lawns server');
  expect(aws.writes()).toEqual([]);
});
