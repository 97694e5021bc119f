import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import type { Construct } from 'constructs';
import { DEFAULT_BUDGET_USD, type Settings } from '../settings.ts';

const WARNINGS = [
  { notificationType: 'ACTUAL', threshold: 80 },
  { notificationType: 'FORECASTED', threshold: 100 },
];

/** It watches the whole account: a budget for one stack needs cost tags, switched on by hand. */
export function createBudget(scope: Construct, { email, monthlyBudgetUsd }: Settings) {
  if (!email) return;
  new CfnBudget(scope, 'Budget', {
    // Unnamed, because a new e-mail address replaces the budget, which a fixed name would block.
    budget: {
      budgetType: 'COST',
      timeUnit: 'MONTHLY',
      budgetLimit: { amount: monthlyBudgetUsd ?? DEFAULT_BUDGET_USD, unit: 'USD' },
      // A new account's credits would hide the spending until they ran out.
      costTypes: { includeCredit: false },
    },
    notificationsWithSubscribers: WARNINGS.map((warning) => ({
      notification: { ...warning, comparisonOperator: 'GREATER_THAN', thresholdType: 'PERCENTAGE' },
      subscribers: [{ subscriptionType: 'EMAIL', address: email }],
    })),
  });
}
