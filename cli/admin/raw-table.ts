import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  ScanCommand,
  type AttributeValue,
} from '@aws-sdk/client-dynamodb';
import { unmarshall } from '@aws-sdk/util-dynamodb';
import type { Database } from '../../functions/store/database.ts';
import type { Key } from '../../functions/store/item.ts';
import { isConditionFailure } from '../../functions/store/table.ts';
import { retryWhileBusy } from './failed-calls.ts';

/** In DynamoDB's own types, so that a copy is exact whatever the item holds. */
export type RawItem = Record<string, AttributeValue>;

export const keyOf = (item: RawItem): Key => ({ pk: item.pk?.S ?? '', sk: item.sk?.S ?? '' });

/** A main item has the key `KIND#ID`, `KIND`. Other partitions may use the same sort key. */
function isMainItemOf(kind: string, item: RawItem): boolean {
  const { pk, sk } = keyOf(item);
  return sk === kind && pk.startsWith(`${kind}#`);
}

export const isPlayer = (item: RawItem) => isMainItemOf('player', item) && !item.data?.M?.deleted;

export const isGame = (item: RawItem) => isMainItemOf('game', item);

const rawKey = ({ pk, sk }: Key): RawItem => ({ pk: { S: pk }, sk: { S: sk } });

/** Small pages keep progress moving, and each read well under a stack's cap. */
export const PAGE_SIZE = 200;

/** The table item by item, for copying it. The server itself goes through `Table`. */
export class RawTable {
  constructor(
    private readonly database: Database,
    private readonly signal?: AbortSignal,
  ) {}

  async *scan(): AsyncGenerator<RawItem> {
    const { client, tableName: TableName } = this.database;
    let ExclusiveStartKey: RawItem | undefined;
    do {
      const input = { TableName, ConsistentRead: true, Limit: PAGE_SIZE, ExclusiveStartKey };
      const page = await retryWhileBusy(() => client.send(new ScanCommand(input)), this.signal);
      yield* page.Items ?? [];
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey);
  }

  /** As the server's own code reads them. */
  async *scanPlain(): AsyncGenerator<Record<string, unknown>> {
    for await (const item of this.scan()) yield unmarshall(item);
  }

  async get(key: Key): Promise<RawItem | undefined> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Key: rawKey(key), ConsistentRead: true };
    return (await retryWhileBusy(() => client.send(new GetItemCommand(input)), this.signal)).Item;
  }

  /** False if the key is taken. A batch would cost the same, and can carry no condition. */
  async putIfAbsent(Item: RawItem): Promise<boolean> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Item, ConditionExpression: 'attribute_not_exists(pk)' };
    try {
      await retryWhileBusy(() => client.send(new PutItemCommand(input)), this.signal);
      return true;
    } catch (error) {
      if (isConditionFailure(error)) return false;
      throw error;
    }
  }

  async delete(key: Key): Promise<void> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Key: rawKey(key) };
    await retryWhileBusy(() => client.send(new DeleteItemCommand(input)), this.signal);
  }
}
