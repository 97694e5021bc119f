import { regionOf, type Settings } from '../settings.ts';
import { Stop } from '../host-error.ts';
import type { Account } from './account.ts';
import type { Template } from './changes.ts';
import { findStack, neverWorked, readOurTemplate, requireIdle } from './live-stack.ts';

export function checkCertificate({ region }: Account, { domain, cloudFront }: Settings) {
  if (!domain?.certificateArn || cloudFront || regionOf(domain.certificateArn) === region) return;
  throw new Stop(`Without CloudFront, the domain's certificate must be in ${region}.`);
}

/** The template that a deploy would update, or nothing if it would create the stack. */
export async function findLiveTemplate(
  account: Account,
  name: string,
): Promise<Template | undefined> {
  const stack = await findStack(account, name);
  if (!stack || neverWorked(stack)) return undefined;
  requireIdle(stack, name);
  const template = await readOurTemplate(account, name);
  if (stack.status === 'DELETE_FAILED') {
    throw new Stop(`${name} is half removed. Finish with \`npm run destroy\`, then deploy.`);
  }
  if (stack.status.endsWith('_FAILED')) {
    throw new Stop(`${name} is stuck (${stack.status}). Run \`npx cdk rollback\`, then deploy.`);
  }
  return template;
}
