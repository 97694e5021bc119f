import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { failedEvent, startAws } from '../../test/support/aws-stand-in.ts';
import { parseSettings } from '../settings.ts';
import { aHost } from '../testing/host.ts';
import { BRANCH } from './github-role.ts';
import { connectGitHub } from './github.ts';
import { terminalHost } from './host.ts';

const STACK = 'GameOfLawns-GitHub';
let aws, host;
const connect = (repository = 'Greylag/lawns', config = {}) =>
  connectGitHub(parseSettings(config), repository, host);
const role = () => aws.stacks[STACK].template.Resources.LawnsDeployRole.Properties;
const written = () => aws.writes().map(({ action }) => action);

/** Whether the role's condition, a StringLike, lets in a token with this subject. */
function trusts(subject) {
  const [{ Condition }] = role().AssumeRolePolicyDocument.Statement;
  return Condition.StringLike['token.actions.githubusercontent.com:sub'].some((pattern) =>
    RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(subject),
  );
}

beforeEach(async () => {
  aws = await startAws();
  host = aHost();
  const put =
    (status) =>
    ({ StackName, TemplateBody }) => {
      const template = JSON.parse(TemplateBody);
      aws.stacks[StackName] = { status, template, outputs: { RoleArn: 'the-role' } };
    };
  aws.actions.CreateOpenIDConnectProvider = () => {};
  aws.actions.CreateStack = put('CREATE_COMPLETE');
  aws.actions.UpdateStack = put('UPDATE_COMPLETE');
});

test('bootstraps, makes the role, and names the variables that the workflow reads', async () => {
  delete aws.stacks.CDKToolkit;
  await connect();
  expect(host.cdkRuns).toEqual(['bootstrap aws://123456789012/eu-west-1']);
  expect(written()).toEqual(['CreateOpenIDConnectProvider', 'CreateStack']);
  expect(host.output).toContain('AWS_DEPLOY_ROLE --body the-role');

  const workflow = readFileSync(
    new URL('../../.github/workflows/deploy.yml', import.meta.url),
    'utf8',
  );
  const names = (text, pattern) => new Set(text.match(pattern));
  expect(names(workflow, /(?<=vars\.)\w+/g)).toEqual(names(host.output, /(?<=variable set )\w+/g));
  expect(workflow).toContain(
    `if: vars.AWS_DEPLOY_ROLE != '' && github.ref == 'refs/heads/${BRANCH}'`,
  );
  expect(workflow).toContain('npm run deploy -- --unattended');
});

test("trusts one repository's main branch, with or without ids in its name", async () => {
  await connect();
  expect(trusts('repo:Greylag/lawns:ref:refs/heads/main')).toBe(true);
  expect(trusts('repo:Greylag@1/lawns@2:ref:refs/heads/main')).toBe(true);
  const others = [
    'repo:Greylag/lawns:pull_request',
    'repo:Greylag/lawns:ref:refs/heads/main-2',
    'repo:Greylag@1/lawns-2@3:ref:refs/heads/main',
    'repo:Greylag-2@4/lawns@5:ref:refs/heads/main',
  ];
  expect(others.filter(trusts)).toEqual([]);

  await connect('Greylag@1/lawns@2');
  expect(trusts('repo:Greylag@1/lawns@2:ref:refs/heads/main')).toBe(true);
  expect(trusts('repo:Greylag@1/lawns@9:ref:refs/heads/main')).toBe(false);
});

test('allows named actions on named resources, and a table only if it is adopted', async () => {
  const statements = () => role().Policies[0].PolicyDocument.Statement;
  await connect();
  expect(
    statements()
      .flatMap(({ Action }) => Action)
      .join(),
  ).not.toMatch(/\*|dynamodb/);
  for (const resource of statements().flatMap(({ Resource }) => Resource)) {
    expect(resource['Fn::Sub']).toMatch(/:role\/cdk-[^*]+$|\/GameOfLawns[/-]|\/CDKToolkit\//);
  }
  await connect('Greylag/lawns', { existingTable: 'restored' });
  expect(statements().at(-1).Resource[0]['Fn::Sub']).toMatch(/:table\/restored$/);
});

test('can be run again, and shares a provider that the account has', async () => {
  await connect();
  aws.refuse('CreateOpenIDConnectProvider', 'EntityAlreadyExists', 'It exists.');
  aws.refuse('UpdateStack', 'ValidationError', 'No updates are to be performed.');
  host = aHost();
  await connect();
  expect(host.output).toContain('The role is ready');
});

test('says why the role was not made, and clears that away at the next try', async () => {
  const { CreateStack } = aws.actions;
  aws.actions.CreateStack = () => {
    const events = [failedEvent('LawnsDeployRole', 'An explicit deny')];
    aws.stacks[STACK] = { status: 'ROLLBACK_COMPLETE', events };
  };
  await expect(connect()).rejects.toThrow('LawnsDeployRole: An explicit deny');
  aws.actions.CreateStack = CreateStack;
  await connect();
  expect(written().slice(-2)).toEqual(['DeleteStack', 'CreateStack']);
});

test.each(['', 'lawns', 'Greylag/*', 'Greylag/lawns.git', 'https://github.com/Greylag/lawns'])(
  'refuses the repository %j',
  async (repository) => {
    await expect(connect(repository)).rejects.toThrow('OWNER/REPOSITORY');
    expect(aws.calls).toEqual([]);
  },
);

test("changes nothing at a no, unattended, or in another project's stack", async () => {
  host = aHost({ agrees: false });
  await expect(connect()).rejects.toThrow('Nothing was changed');
  host = { ...terminalHost(['--unattended']), say() {} };
  await expect(connect()).rejects.toThrow('--unattended refuses');
  aws.stacks[STACK] = { status: 'CREATE_COMPLETE' };
  await expect(connect()).rejects.toThrow('is not the role');
  expect(written()).toEqual([]);
});
