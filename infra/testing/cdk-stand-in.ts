import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** Adds what the real CDK CLI calls to upload files and create a stack with these outputs. */
export function serveCdkCli(aws, outputs) {
  // The CLI remembers accounts and credentials there.
  const home = mkdtempSync(join(tmpdir(), 'lawns-cdk-home-'));
  vi.stubEnv('CDK_HOME', home).stubEnv('CDK_DISABLE_VERSION_CHECK', 'true');
  onTestFinished(() => rmSync(home, { recursive: true }));

  const Credentials = {
    AccessKeyId: 'stand-in',
    SecretAccessKey: 'stand-in',
    SessionToken: 'stand-in',
    Expiration: '2100-01-01T00:00:00Z',
  };
  let name;
  Object.assign(aws.actions, {
    AssumeRole: () => ({ Credentials }),
    GetParameter: () => ({ Parameter: { Value: '30' } }),
    GetBucket: () => {},
    PutObject: () => {},
    CreateChangeSet({ StackName }) {
      name = StackName;
      aws.stacks[name] = { status: 'REVIEW_IN_PROGRESS' };
      return { Id: 'change-set', StackId: name };
    },
    DescribeChangeSet: () => ({
      ChangeSetName: 'change-set',
      ChangeSetId: 'change-set',
      StackId: name,
      Status: 'CREATE_COMPLETE',
      ExecutionStatus: 'AVAILABLE',
      Changes: [{ Type: 'Resource' }],
    }),
    DescribeEvents: () => {},
    ExecuteChangeSet: () => void (aws.stacks[name] = { status: 'CREATE_COMPLETE', outputs }),
  });
}
