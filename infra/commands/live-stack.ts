import { DescribeStacksCommand, GetTemplateCommand } from '@aws-sdk/client-cloudformation';
import { messageOf } from '../../cli/errors.ts';
import { Stop } from '../host-error.ts';
import { refused, type Account } from './account.ts';
import type { Template } from './changes.ts';

export interface LiveStack {
  id: string;
  status: string;
  outputs: Record<string, string | undefined>;
}

export async function findStack(account: Account, name: string): Promise<LiveStack | undefined> {
  const answer = await account.cloudFormation
    .send(new DescribeStacksCommand({ StackName: name }))
    .catch((error: unknown) =>
      /does not exist/.test(messageOf(error)) ? undefined : refused(`read ${name}`)(error),
    );
  const stack = answer?.Stacks?.[0];
  if (!stack) return undefined;
  const outputs = (stack.Outputs ?? []).map((output) => [output.OutputKey, output.OutputValue]);
  return {
    id: stack.StackId ?? name,
    status: stack.StackStatus ?? '',
    outputs: Object.fromEntries(outputs),
  };
}

/** What a failed first deploy leaves. The CDK replaces it by itself. */
export const neverWorked = ({ status }: LiveStack) =>
  ['ROLLBACK_COMPLETE', 'ROLLBACK_FAILED', 'REVIEW_IN_PROGRESS'].includes(status);

export function requireIdle(stack: LiveStack, name: string) {
  if (stack.status.endsWith('_IN_PROGRESS') && !neverWorked(stack)) {
    throw new Stop(`${name} is busy (${stack.status}). Try again when it has finished.`);
  }
}

/** Refuses a stack of another project that happens to have our name. */
export async function readOurTemplate(account: Account, name: string): Promise<Template> {
  const { TemplateBody = '' } = await account.cloudFormation
    .send(new GetTemplateCommand({ StackName: name }))
    .catch(refused(`read the template of ${name}`));
  if (TemplateBody.includes('"LawnsSettings"')) return JSON.parse(TemplateBody) as Template;
  throw new Stop(`The stack ${name} is not a Game of Lawns server. Choose another \`stackName\`.`);
}
