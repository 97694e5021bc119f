import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchGetCommand,
  DeleteCommand,
  GetCommand,
  PutCommand,
  QueryCommand,
  type QueryCommandInput,
} from '@aws-sdk/lib-dynamodb';
import type { Database } from './database.ts';
import type { Index } from './definition.ts';
import { FORMAT, upgrade, type Item, type Key } from './item.ts';
import { isConditionFailure, Unavailable, classified } from './unavailable.ts';

export interface Range {
  limit?: number;
  descending?: boolean;
  /** Start past this sort key. */
  after?: string;
}

const KEYS_A_BATCH = 100;
const BATCH_ROUNDS = 6;

/** Every call to DynamoDB that the API and the worker make. All reads of the table are consistent. */
export class Table {
  readonly calls = { reads: 0, writes: 0 };
  private ahead?: { key: Key; item: Promise<Item | undefined> };

  constructor(private readonly database: Database) {}

  /** Starts a read that the next `get` of this key takes over, so that two go side by side. */
  readAhead(key: Key): void {
    const item = this.get(key);
    // A request that is refused first never looks at this read, nor at its failure.
    item.catch(() => undefined);
    this.ahead = { key, item };
  }

  async get(key: Key): Promise<Item | undefined> {
    const { ahead } = this;
    if (ahead?.key.pk === key.pk && ahead.key.sk === key.sk) {
      this.ahead = undefined;
      return ahead.item;
    }
    const { client, tableName } = this.database;
    const command = new GetCommand({ TableName: tableName, Key: key, ConsistentRead: true });
    const { Item } = await this.count('reads', client.send(command));
    return Item && upgrade(Item);
  }

  /** In no particular order, and without the items that do not exist. */
  async getMany(keys: Key[]): Promise<Item[]> {
    const batches: Promise<Item[]>[] = [];
    for (let start = 0; start < keys.length; start += KEYS_A_BATCH) {
      batches.push(this.getBatch(keys.slice(start, start + KEYS_A_BATCH)));
    }
    return (await Promise.all(batches)).flat();
  }

  async put(item: Item): Promise<void> {
    const { client, tableName } = this.database;
    const command = new PutCommand({ TableName: tableName, Item: { ...item, format: FORMAT } });
    await this.count('writes', client.send(command));
  }

  /** Writes the next revision, unless the stored one is no longer `revision` (0 for no item). */
  async putIfAt(revision: number, item: Item): Promise<boolean> {
    const { client, tableName } = this.database;
    const command = new PutCommand({
      TableName: tableName,
      Item: { ...item, format: FORMAT, revision: revision + 1 },
      ConditionExpression: revision ? 'revision = :revision' : 'attribute_not_exists(revision)',
      ExpressionAttributeValues: revision ? { ':revision': revision } : undefined,
    });
    try {
      await this.count('writes', client.send(command));
      return true;
    } catch (error) {
      if (isConditionFailure(error)) return false;
      throw error;
    }
  }

  async delete(key: Key): Promise<void> {
    const { client, tableName } = this.database;
    await this.count('writes', client.send(new DeleteCommand({ TableName: tableName, Key: key })));
  }

  /** The items of one partition whose sort keys begin with `prefix`. */
  async query(pk: string, prefix: string, range: Range = {}): Promise<Item[]> {
    const items = await this.queryPages(range.limit, {
      KeyConditionExpression: prefix ? 'pk = :pk AND begins_with(sk, :prefix)' : 'pk = :pk',
      ExpressionAttributeValues: { ':pk': pk, ...(prefix && { ':prefix': prefix }) },
      ExclusiveStartKey: range.after === undefined ? undefined : { pk, sk: range.after },
      ScanIndexForward: !range.descending,
      ConsistentRead: true,
    });
    return items.map(upgrade);
  }

  /** The keys that an index lists, with sort keys below `before`. It lags: read the items. */
  async queryIndex(
    index: Index,
    partition: string,
    { before = '~', limit, descending }: Omit<Range, 'after'> & { before?: string } = {},
  ): Promise<(Key & { sortedBy: string })[]> {
    const rows = await this.queryPages(limit, {
      IndexName: index.name,
      KeyConditionExpression: `${index.partitionKey} = :partition AND ${index.sortKey} < :before`,
      ExpressionAttributeValues: { ':partition': partition, ':before': before },
      ScanIndexForward: !descending,
    });
    return rows.map((row) => ({
      pk: String(row.pk),
      sk: String(row.sk),
      sortedBy: String(row[index.sortKey]),
    }));
  }

  private async queryPages(limit: number | undefined, input: Omit<QueryCommandInput, 'TableName'>) {
    const { client, tableName: TableName } = this.database;
    const items: Record<string, unknown>[] = [];
    let { ExclusiveStartKey } = input;
    do {
      const Limit = limit && limit - items.length;
      const command = new QueryCommand({ ...input, TableName, ExclusiveStartKey, Limit });
      const page = await this.count('reads', client.send(command));
      items.push(...(page.Items ?? []));
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey && items.length < (limit ?? Infinity));
    return items;
  }

  private async getBatch(keys: Key[]): Promise<Item[]> {
    const { client, tableName } = this.database;
    const items: Item[] = [];
    let Keys: object[] = keys;
    for (let round = 0; round < BATCH_ROUNDS; round++) {
      const RequestItems = { [tableName]: { Keys, ConsistentRead: true } };
      const page = await this.count('reads', client.send(new BatchGetCommand({ RequestItems })));
      items.push(...(page.Responses?.[tableName] ?? []).map(upgrade));
      Keys = page.UnprocessedKeys?.[tableName]?.Keys ?? [];
      if (Keys.length === 0) return items;
      await sleep(20 * 2 ** round);
    }
    throw new Unavailable('DynamoDB kept handing back unprocessed keys.');
  }

  private count<T>(kind: 'reads' | 'writes', call: Promise<T>): Promise<T> {
    this.calls[kind]++;
    return call.catch((error: unknown) => {
      throw classified(error);
    });
  }
}
