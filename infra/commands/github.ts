import * as cloudFormation from '@aws-sdk/client-cloudformation';
import { CreateOpenIDConnectProviderCommand, IAMClient } from '@aws-sdk/client-iam';
import { messageOf } from '../../cli/errors.ts';
import { Stop } from '../host-error.ts';
import type { Settings } from '../settings.ts';
import { costTagList } from '../tags.ts';
import { refused, signIn, type Account } from './account.ts';
import { bootstrap, isBootstrapped } from './bootstrap.ts';
import { explainFailure } from './failures.ts';
import {
  AUDIENCE,
  BRANCH,
  GITHUB_ISSUER,
  roleStackName,
  roleTemplate,
  subjectsOf,
} from './github-role.ts';
import { insist, type Host } from './host.ts';
import { findStack, neverWorked, requireIdle, type LiveStack } from './live-stack.ts';

/** Makes the role that the GitHub workflow deploys with, or brings it up to date. */
export async function connectGitHub(settings: Settings, repository: string, host: Host) {
  const template = roleTemplate(settings, subjectsOf(repository));
  const name = roleStackName(settings.stackName);
  const account = await signIn(host);
  host.say(`Account ${account.id}, Region ${account.region}, stack ${name}.`);
  const live = await findStack(account, name);
  if (live) requireIdle(live, name);
  if (live && !neverWorked(live) && !live.outputs.RoleArn) {
    throw new Stop(`The stack ${name} exists, and is not the role of a Game of Lawns server.`);
  }

  host.say(
    `Whoever can push to ${BRANCH} in ${repository} will be able to deploy through the CDK's roles, which can create anything in this account.`,
  );
  await insist(host, `Let ${repository} deploy ${settings.stackName}?`, 'dangerous');
  // The role may not bootstrap, so that is done here.
  if (!(await isBootstrapped(account))) await bootstrap(host, account);
  await trustGitHub(account);

  const started = new Date();
  await putStack(account, live, {
    StackName: name,
    TemplateBody: JSON.stringify(template),
    Capabilities: ['CAPABILITY_IAM'],
    Tags: costTagList(settings.stackName),
  }).catch(async (error: unknown) => {
    if (error instanceof Stop) throw error;
    throw new Stop(`The role was not made. ${await explainFailure(account, name, started)}`);
  });

  const role = (await findStack(account, name))?.outputs.RoleArn;
  host.say(
    [
      'The role is ready. Give the repository these two variables, in its settings or with:',
      `  gh variable set AWS_REGION --body ${account.region}`,
      `  gh variable set AWS_DEPLOY_ROLE --body ${role}`,
      'GitHub cannot see infra/config.ts: docs/deploy-from-github.md says where the settings go.',
    ].join('\n'),
  );
}

/** An account has one such provider for all its projects, so no stack of ours may own it. */
async function trustGitHub({ clientConfig }: Account) {
  const provider = { Url: `https://${GITHUB_ISSUER}`, ClientIDList: [AUDIENCE] };
  await new IAMClient(clientConfig)
    .send(new CreateOpenIDConnectProviderCommand(provider))
    .catch((error: unknown) => {
      if (error instanceof Error && error.name.startsWith('EntityAlreadyExists')) return;
      refused('add GitHub as an identity provider')(error);
    });
}

async function putStack(
  { cloudFormation: client }: Account,
  live: LiveStack | undefined,
  input: cloudFormation.CreateStackInput,
) {
  const waiter = { client, minDelay: 3, maxWaitTime: 600 };
  const target = { StackName: input.StackName };
  const fail = refused(`write the stack ${input.StackName}`);

  if (live && !neverWorked(live)) {
    const update = await client
      .send(new cloudFormation.UpdateStackCommand(input))
      .catch((error: unknown) => (/No updates/.test(messageOf(error)) ? undefined : fail(error)));
    if (update) await cloudFormation.waitUntilStackUpdateComplete(waiter, target);
    return;
  }
  if (live) {
    await client.send(new cloudFormation.DeleteStackCommand(target)).catch(fail);
    await cloudFormation.waitUntilStackDeleteComplete(waiter, target);
  }
  await client.send(new cloudFormation.CreateStackCommand(input)).catch(fail);
  await cloudFormation.waitUntilStackCreateComplete(waiter, target);
}
