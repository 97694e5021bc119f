import { Stop } from '../host-error.ts';
import type { Account } from './account.ts';
import { insist, type Host } from './host.ts';
import { findStack } from './live-stack.ts';

/** The oldest bootstrap that today's CDK deploys to. */
const MIN_BOOTSTRAP_VERSION = 6;

export async function isBootstrapped(account: Account) {
  const toolkit = await findStack(account, 'CDKToolkit');
  return Number(toolkit?.outputs.BootstrapVersion) >= MIN_BOOTSTRAP_VERSION;
}

/** Without the folder of an assembly, the CDK builds one first. */
export async function bootstrap(host: Host, account: Account, folder?: string) {
  const target = `aws://${account.id}/${account.region}`;
  host.say(
    `The CDK needs its bucket and roles in ${account.region}: \`npx cdk bootstrap ${target}\`.`,
  );
  await insist(host, 'Run that now?');
  if (await host.cdk(['bootstrap', target, ...(folder ? ['--app', folder] : [])], account)) return;
  throw new Stop('Bootstrapping failed. It creates IAM roles, so it needs an administrator.');
}
