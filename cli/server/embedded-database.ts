import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand, DescribeTableCommand } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { newSecret } from '../../functions/secrets.ts';
import type { Database } from '../../functions/store/database.ts';
import { TABLE } from '../../functions/store/definition.ts';
import { pathsIn } from './data/files.ts';
import { holdDataFolder, type FolderOptions } from './data/folder.ts';
import { diskFailure } from './data/refusals.ts';
import { listen, stop } from './listen.ts';
import { connectLocally } from './local-client.ts';

/** dynalite on loopback, with the table in it. Without a folder, its data lives in memory. */
export async function startEmbeddedDatabase(folder?: string, options?: FolderOptions) {
  if (folder === undefined) return { ...(await startDynalite()), folder };
  const refuse = (error: unknown): never => {
    throw diskFailure(folder, error) ?? error;
  };

  const held = await holdDataFolder(folder, options).catch(refuse);
  let running: Awaited<ReturnType<typeof startDynalite>> | undefined;
  try {
    running = await startDynalite(pathsIn(folder).table);
    await held.announce(running.address);
  } catch (error) {
    await running?.close();
    await held.abandon();
    return refuse(error);
  }
  const { close } = running;
  return { ...running, folder: held, close: () => close().then(held.release).catch(refuse) };
}

async function startDynalite(path?: string) {
  const server = dynalite({ path, createTableMs: 0 });
  const accessKeyId = newSecret();
  admitOnly(accessKeyId, server);
  // Otherwise an idle connection could be closed just as the SDK uses it again.
  server.keepAliveTimeout = 0;
  const port = await listen(server, 0, '127.0.0.1');

  const address = { endpoint: `http://127.0.0.1:${port}`, accessKeyId };
  const database = connectLocally(address);
  await ensureTable(database);
  const close = () => {
    database.client.destroy();
    return stop(server);
  };
  return { address, database, close };
}

/** dynalite takes any credentials, and even answers web pages, which could then read every yard. */
function admitOnly(accessKeyId: string, server: Server): void {
  const [answer] = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', (request, response) => {
    const isOurs = request.headers.authorization?.includes(`Credential=${accessKeyId}/`);
    if (isOurs) answer?.(request, response);
    else response.writeHead(403).end();
  });
}

async function ensureTable({ client, tableName: TableName }: Database): Promise<void> {
  const keysOf = (keys: { partitionKey: string; sortKey: string }) => [
    { AttributeName: keys.partitionKey, KeyType: 'HASH' as const },
    { AttributeName: keys.sortKey, KeyType: 'RANGE' as const },
  ];
  const create = new CreateTableCommand({
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keysOf(TABLE),
    AttributeDefinitions: [TABLE, ...TABLE.indexes]
      .flatMap(keysOf)
      .map(({ AttributeName }) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: TABLE.indexes.map((index) => ({
      IndexName: index.name,
      KeySchema: keysOf(index),
      Projection: { ProjectionType: 'KEYS_ONLY' },
    })),
  });
  await client.send(create).catch((error: unknown) => {
    if (!(error instanceof Error && error.name === 'ResourceInUseException')) throw error;
  });
  for (let tries = 0; tries < 500; tries++) {
    const { Table } = await client.send(new DescribeTableCommand({ TableName }));
    if (Table?.TableStatus === 'ACTIVE') return;
    await sleep(10);
  }
  throw new Error('The embedded database did not finish creating its table.');
}
