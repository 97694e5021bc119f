import { Stop } from '../host-error.ts';
import type { Settings } from '../settings.ts';

export const GITHUB_ISSUER = 'token.actions.githubusercontent.com';
export const AUDIENCE = 'sts.amazonaws.com';
/** The branch that .github/workflows/deploy.yml deploys. */
export const BRANCH = 'main';

export const roleStackName = (stackName: string) => `${stackName}-GitHub`;

/**
 * The subjects of the tokens that GitHub gives to runs on the repository's branch. Newer
 * repositories have an id after each name, and older ones do not.
 */
export function subjectsOf(repository: string): string[] {
  const withIds = /^[\w-]+@\d+\/[\w.-]+@\d+$/.test(repository);
  if (!withIds && (!/^[\w-]+\/[\w.-]+$/.test(repository) || repository.endsWith('.git'))) {
    throw new Stop(
      'Name the repository as GitHub spells it, capitals too: `npm run deploy:github -- OWNER/REPOSITORY`.',
    );
  }
  const names = withIds ? [repository] : [repository, `${repository.replace('/', '@*/')}@*`];
  return names.map((name) => `repo:${name}:ref:refs/heads/${BRANCH}`);
}

const arn = (rest: string) => ({ 'Fn::Sub': `arn:\${AWS::Partition}:${rest}` });
const ACCOUNT = '${AWS::AccountId}';
const REGION = '${AWS::Region}';

const allow = (Action: string[], ...resources: string[]) => ({
  Effect: 'Allow',
  Action,
  Resource: resources.map(arn),
});

/** What `npm run deploy` calls itself. The CDK's own roles do the rest. */
function permissions({ stackName, existingTable }: Settings) {
  const cdkRole = (job: string) =>
    `iam::${ACCOUNT}:role/cdk-hnb659fds-${job}-role-${ACCOUNT}-${REGION}`;
  const stack = (name: string) => `cloudformation:${REGION}:${ACCOUNT}:stack/${name}/*`;
  const statements = [
    allow(['sts:AssumeRole'], cdkRole('deploy'), cdkRole('file-publishing')),
    allow(['cloudformation:DescribeStacks'], stack(stackName), stack('CDKToolkit')),
    allow(['cloudformation:GetTemplate', 'cloudformation:DescribeStackEvents'], stack(stackName)),
    allow(['budgets:ViewBudget'], `budgets::${ACCOUNT}:budget/${stackName}-${REGION}-*`),
  ];
  if (!existingTable) return statements;
  const table = `dynamodb:${REGION}:${ACCOUNT}:table/${existingTable}`;
  const upkeep = [
    'dynamodb:DescribeTable',
    'dynamodb:DescribeTimeToLive',
    'dynamodb:UpdateContinuousBackups',
    'dynamodb:UpdateTimeToLive',
    'dynamodb:UpdateTable',
    'dynamodb:TagResource',
  ];
  return [...statements, allow(upkeep, table)];
}

/** A stack of its own, so that a failed deploy never takes away the role that could mend it. */
export function roleTemplate(settings: Settings, subjects: string[]) {
  const trust = {
    Effect: 'Allow',
    Action: 'sts:AssumeRoleWithWebIdentity',
    Principal: { Federated: arn(`iam::${ACCOUNT}:oidc-provider/${GITHUB_ISSUER}`) },
    Condition: {
      StringEquals: { [`${GITHUB_ISSUER}:aud`]: AUDIENCE },
      StringLike: { [`${GITHUB_ISSUER}:sub`]: subjects },
    },
  };
  const policy = (Statement: object[]) => ({ Version: '2012-10-17', Statement });
  return {
    Description: 'Lets GitHub deploy Game of Lawns',
    Resources: {
      LawnsDeployRole: {
        Type: 'AWS::IAM::Role',
        Properties: {
          AssumeRolePolicyDocument: policy([trust]),
          Policies: [{ PolicyName: 'Deploy', PolicyDocument: policy(permissions(settings)) }],
        },
      },
    },
    Outputs: { RoleArn: { Value: { 'Fn::GetAtt': ['LawnsDeployRole', 'Arn'] } } },
  };
}
