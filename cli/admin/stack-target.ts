import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { openDatabase } from '../../functions/store/database.ts';
import { CliError, messageOf, usageError } from '../errors.ts';
import { ask } from '../terminal/input.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { findAwsAccess, MfaCodeNeeded } from './aws-access.ts';
import { awsFailure } from './failed-calls.ts';
import type { Site } from './target.ts';

const TIMEOUT_MS = 20_000;

/** A deployed stack's table, in the account and the Region that `npm run deploy` would use. */
export async function openStackSite(
  stack: string,
  regionFlag: string | undefined,
  terminal: Terminal,
): Promise<Site> {
  const access = await findAwsAccess(terminal.env, (text) => ask(terminal, text), regionFlag);
  if (!access) {
    throw usageError("Name the stack's Region, as in --region eu-west-1, or set AWS_REGION.");
  }
  const { region } = access;
  const cloudFormation = new CloudFormationClient({
    ...access,
    requestHandler: { requestTimeout: TIMEOUT_MS, throwOnRequestTimeout: true },
  });
  const name = `the stack ${stack} in ${region}`;
  const { Stacks } = await cloudFormation
    .send(new DescribeStacksCommand({ StackName: stack }))
    .catch((error: unknown) => {
      if (error instanceof MfaCodeNeeded)
        throw new CliError('signedOut', 'no-access', error.message);
      if (!messageOf(error).includes('does not exist')) throw awsFailure(name, error);
      const detail = `There is no stack ${stack} in ${region}. Check its name, --region and AWS_PROFILE.`;
      throw new CliError('notFound', 'no-such-server', detail);
    })
    .finally(() => cloudFormation.destroy());

  const { Outputs = [], StackStatus } = Stacks?.[0] ?? {};
  const output = (key: string) => Outputs.find(({ OutputKey }) => OutputKey === key)?.OutputValue;
  const [url, tableName] = [output('Url'), output('TableName')];
  if (!url || !tableName) {
    const detail = `${stack} (${StackStatus}) has no Url and TableName outputs: it is not a Game of Lawns server, or its deploy has not finished.`;
    throw new CliError('notFound', 'no-such-server', detail);
  }
  const database = openDatabase(tableName, access, TIMEOUT_MS);
  return { name, url, database, close: () => Promise.resolve(database.client.destroy()) };
}
