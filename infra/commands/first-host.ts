import { messageOf } from '../../cli/errors.ts';
import { newContext, realServices } from '../../functions/context.ts';
import { linkForFirstHost } from '../../functions/host/role.ts';
import { openDatabase } from '../../functions/store/database.ts';
import type { Account } from './account.ts';
import type { Host } from './host.ts';
import type { LiveStack } from './live-stack.ts';

const TIMEOUT_MS = 20_000;

/** Prints the link that makes a host, if the server has none. The deploy stands without it. */
export async function offerHostLink(
  host: Host,
  { region, credentials }: Account,
  stackName: string,
  { Url: publicOrigin, TableName: tableName }: LiveStack['outputs'],
) {
  if (!publicOrigin || !tableName) return;
  const command = `\`npm run lawns -- admin host-link --stack ${stackName} --region ${region}\``;
  // Whoever read the link in a public log could make themself the host.
  if (host.isUnattended) return host.say(`If the server has no host yet, run ${command}.`);

  const database = openDatabase(tableName, { region, credentials }, TIMEOUT_MS);
  try {
    const services = { ...realServices(database, { publicOrigin }), log() {} };
    const link = await linkForFirstHost(newContext(services));
    if (link) host.say(`To become its host, open this link, which works once:\n${link}`);
  } catch (error) {
    host.say(`No host's link was made (${messageOf(error)}). If you need one, run ${command}.`);
  } finally {
    database.client.destroy();
  }
}
