import { DeleteStackCommand, waitUntilStackDeleteComplete } from '@aws-sdk/client-cloudformation';
import type { Settings } from '../settings.ts';
import { Stop } from '../host-error.ts';
import { refused, signIn } from './account.ts';
import { explainFailure } from './failures.ts';
import { roleStackName } from './github-role.ts';
import { insist, type Host } from './host.ts';
import { findStack, neverWorked, readOurTemplate, requireIdle } from './live-stack.ts';

/** Calls CloudFormation itself, since `cdk destroy` would first have to build the whole project. */
export async function destroy({ stackName }: Settings, host: Host) {
  const account = await signIn(host);
  const place = `account ${account.id}, Region ${account.region}`;
  const stack = await findStack(account, stackName);
  if (!stack) throw new Stop(`There is no stack ${stackName} in ${place}.`);
  requireIdle(stack, stackName);
  if (!neverWorked(stack)) await readOurTemplate(account, stackName);

  const { Url: url, TableName: table } = stack.outputs;
  host.say(`This removes ${stackName} from ${place}: the page, API, worker, logs and alarms.`);
  if (url) host.say(`${url} stops working.`);
  host.say(whatIsKept(table, account.region));
  const roleStack = roleStackName(stackName);
  // Only a hint depends on it, so credentials that may not read it are no obstacle.
  if (await findStack(account, roleStack).catch(() => undefined)) {
    host.say(`Kept: the stack ${roleStack}. Delete it, or GitHub's next push makes a new server.`);
  }
  await insist(host, `Remove ${stackName}?`, 'dangerous');

  const started = new Date();
  const client = account.cloudFormation;
  // By id, because a deleted stack can no longer be found by name.
  const target = { StackName: stack.id };
  await client.send(new DeleteStackCommand(target)).catch(refused(`remove ${stackName}`));
  host.say('Removing. CloudFront takes several minutes…');
  await waitUntilStackDeleteComplete({ client, minDelay: 5, maxWaitTime: 3600 }, target).catch(
    async () => {
      const why = await explainFailure(account, stack.id, started);
      throw new Stop(`${stackName} was not removed. ${why}\nThen run \`npm run destroy\` again.`);
    },
  );
  host.say(`${stackName} is removed.`);
}

function whatIsKept(table: string | undefined, region: string) {
  const toolkit = "Kept: the CDK's CDKToolkit stack, which other projects may share.";
  if (!table) return `Kept: the table, if the stack got as far as creating one.\n${toolkit}`;
  const target = `--region ${region} --table-name ${table}`;
  return [
    `Kept: the table ${table}, with every player and game. Its storage is still billed.`,
    `  To serve it again, deploy with existingTable: '${table}'. To delete it for good:`,
    `  aws dynamodb update-table ${target} --no-deletion-protection-enabled`,
    `  aws dynamodb delete-table ${target}`,
    toolkit,
  ].join('\n');
}
