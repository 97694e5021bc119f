import { BudgetsClient, DescribeBudgetCommand } from '@aws-sdk/client-budgets';
import { messageOf } from '../../cli/errors.ts';
import type { Account } from './account.ts';
import type { Host } from './host.ts';

/** The stack carries on when AWS refuses its budget, so only asking for it shows that it is there. */
export async function warnOfMissingBudget(host: Host, account: Account, BudgetName: string) {
  try {
    await new BudgetsClient(account.clientConfig).send(
      new DescribeBudgetCommand({ AccountId: account.id, BudgetName }),
    );
  } catch (error) {
    host.say(
      [
        `Warning: the budget was not found, so no warning about the bill may reach you. (${messageOf(error)})`,
        'The server and its alarms work without it. In an organization, ask the payer account to allow budgets; then change `monthlyBudgetUsd` and deploy, which tries again.',
      ].join('\n'),
    );
  }
}
