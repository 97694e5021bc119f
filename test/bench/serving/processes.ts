import { fork, type ForkOptions } from 'node:child_process';
import { once } from 'node:events';
import { LOCAL_TABLE_NAME, type DatabaseAddress } from '../../../cli/server/local-client.ts';

/** Starts a script, whose path is absolute or from this folder, and waits for its first message. */
export async function firstMessage(script: string, args: string[] = [], options?: ForkOptions) {
  const child = fork(new URL(script, import.meta.url), args, options);
  const died = once(child, 'close').then(() => {
    throw new Error(`${script} ended without a word.`);
  });
  const [message] = (await Promise.race([once(child, 'message'), died])) as [unknown];
  return { message, stop: () => void child.kill() };
}

/** dynalite in a process of its own, as DynamoDB is. */
export async function startDatabase() {
  const { message, stop } = await firstMessage('database-process.ts');
  const address = message as DatabaseAddress;
  const env = {
    TABLE_NAME: LOCAL_TABLE_NAME,
    AWS_ENDPOINT_URL: address.endpoint,
    AWS_ACCESS_KEY_ID: address.accessKeyId,
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_REGION: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  };
  /** For a process that stands in for a Lambda on this table. Its log is written, but not shown. */
  const asLambda: ForkOptions = {
    execPath: process.env.LAMBDA_NODE ?? process.execPath,
    execArgv: [],
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  };
  return { address, asLambda, stop };
}
