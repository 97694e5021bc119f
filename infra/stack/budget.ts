import { createHash } from 'node:crypto';
import { Aws, CfnOutput, type Stack } from 'aws-cdk-lib';
import { PolicyStatement, type Role } from 'aws-cdk-lib/aws-iam';
import { AwsCustomResource, PhysicalResourceId } from 'aws-cdk-lib/custom-resources';
import { DEFAULT_BUDGET_USD, type Settings } from '../settings.ts';
import { acknowledge } from './constructs.ts';
import { createLogGroup, createRole } from './lambda.ts';

const WARNINGS = [
  { NotificationType: 'ACTUAL', Threshold: 80 },
  { NotificationType: 'FORECASTED', Threshold: 100 },
];

/** Budgets' names are shared by all Regions, while a stack's name is not. */
const NAME_PREFIX = `${Aws.STACK_NAME}-${Aws.REGION}-`;

/** A server is worth having without a budget. Deploy looks for it, and tells the host. */
const ANY_ERROR = '.*';

/**
 * Made through the Budgets API, because CloudFormation's own resource is missing in some Regions,
 * eu-north-1 among them, and a template that merely names it is refused there.
 */
export function createBudget(stack: Stack, { email, monthlyBudgetUsd }: Settings) {
  if (!email) return;
  const { Budget, NotificationsWithSubscribers } = describeBudget(email, monthlyBudgetUsd);
  // Any change makes a budget of another name, after which CloudFormation deletes the old one.
  const content = JSON.stringify([Budget, NotificationsWithSubscribers]);
  const BudgetName = NAME_PREFIX + createHash('sha256').update(content).digest('hex').slice(0, 8);
  const AccountId = Aws.ACCOUNT_ID;

  const logGroup = createLogGroup(stack, 'BudgetLogs');
  new AwsCustomResource(stack, 'Budget', {
    resourceType: 'Custom::Budget',
    // Creating calls this too.
    onUpdate: {
      service: 'budgets',
      action: 'CreateBudget',
      parameters: { AccountId, Budget: { ...Budget, BudgetName }, NotificationsWithSubscribers },
      physicalResourceId: PhysicalResourceId.of(BudgetName),
      ignoreErrorCodesMatching: ANY_ERROR,
    },
    onDelete: {
      service: 'budgets',
      action: 'DeleteBudget',
      parameters: { AccountId, BudgetName },
      ignoreErrorCodesMatching: ANY_ERROR,
    },
    installLatestAwsSdk: false,
    role: allowBudgets(createRole(stack, 'BudgetRole', logGroup)),
    logGroup,
  });
  new CfnOutput(stack, 'BudgetName', { value: BudgetName });
  const callerId = `AWS${AwsCustomResource.PROVIDER_FUNCTION_UUID.replaceAll('-', '')}`;
  acknowledge(stack.node.findChild(callerId), {
    'AwsSolutions-L1': 'The CDK chooses the runtime of the Lambda that makes these calls.',
  });
}

/** It watches the whole account: a budget for one stack needs cost tags, switched on by hand. */
const describeBudget = (email: string, usd = DEFAULT_BUDGET_USD) => ({
  Budget: {
    BudgetType: 'COST',
    TimeUnit: 'MONTHLY',
    BudgetLimit: { Amount: String(usd), Unit: 'USD' },
    // A new account's credits would hide the spending until they ran out.
    CostTypes: { IncludeCredit: false },
  },
  NotificationsWithSubscribers: WARNINGS.map((warning) => ({
    Notification: { ...warning, ComparisonOperator: 'GREATER_THAN', ThresholdType: 'PERCENTAGE' },
    Subscribers: [{ SubscriptionType: 'EMAIL', Address: email }],
  })),
});

function allowBudgets(role: Role) {
  const budgets = `arn:${Aws.PARTITION}:budgets::${Aws.ACCOUNT_ID}:budget/${NAME_PREFIX}*`;
  role.addToPolicy(
    new PolicyStatement({ actions: ['budgets:ModifyBudget'], resources: [budgets] }),
  );
  acknowledge(role, { 'AwsSolutions-IAM5': "The wildcard covers this stack's own budgets." });
  return role;
}
