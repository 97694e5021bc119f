import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  ScanCommand,
  type AttributeValue,
} from '@aws-sdk/client-dynamodb';
import { ScanCommand as PlainScanCommand } from '@aws-sdk/lib-dynamodb';
import type { Database } from '../../functions/store/database.ts';
import type { Key } from '../../functions/store/item.ts';
import { isConditionFailure } from '../../functions/store/unavailable.ts';
import { patiently } from './patience.ts';

/** In DynamoDB's own types, so that a copy is exact whatever the item holds. */
export type RawItem = Record<string, AttributeValue>;

export const keyOf = (item: RawItem): Key => ({ pk: item.pk?.S ?? '', sk: item.sk?.S ?? '' });

export const isPlayer = (item: RawItem) => keyOf(item).sk === 'player' && !item.data?.M?.deleted;

const rawKey = ({ pk, sk }: Key): RawItem => ({ pk: { S: pk }, sk: { S: sk } });

/** Small pages keep progress moving, and each read well under a stack's cap. */
export const PAGE_SIZE = 200;

type PageRequest<T> = { TableName: string; ExclusiveStartKey?: T };
type Page<T> = { Items?: T[]; LastEvaluatedKey?: T };

/** The table item by item, for copying it. The server itself goes through `Table`. */
export class RawTable {
  constructor(
    private readonly database: Database,
    private readonly signal?: AbortSignal,
  ) {}

  scan(): AsyncGenerator<RawItem> {
    return this.pages((input) => this.database.client.send(new ScanCommand(input)));
  }

  /** As the server's own code reads them. */
  scanPlain(): AsyncGenerator<Record<string, unknown>> {
    return this.pages((input) => this.database.client.send(new PlainScanCommand(input)));
  }

  async get(key: Key): Promise<RawItem | undefined> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Key: rawKey(key), ConsistentRead: true };
    return (await patiently(() => client.send(new GetItemCommand(input)), this.signal)).Item;
  }

  /** False if the key is taken. A batch would cost the same, and can carry no condition. */
  async putIfAbsent(Item: RawItem): Promise<boolean> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Item, ConditionExpression: 'attribute_not_exists(pk)' };
    try {
      await patiently(() => client.send(new PutItemCommand(input)), this.signal);
      return true;
    } catch (error) {
      if (isConditionFailure(error)) return false;
      throw error;
    }
  }

  async delete(key: Key): Promise<void> {
    const { client, tableName: TableName } = this.database;
    const input = { TableName, Key: rawKey(key) };
    await patiently(() => client.send(new DeleteItemCommand(input)), this.signal);
  }

  private async *pages<T>(read: (input: PageRequest<T>) => Promise<Page<T>>): AsyncGenerator<T> {
    const input = { TableName: this.database.tableName, ConsistentRead: true, Limit: PAGE_SIZE };
    let ExclusiveStartKey: T | undefined;
    do {
      const page = await patiently(() => read({ ...input, ExclusiveStartKey }), this.signal);
      yield* page.Items ?? [];
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey);
  }
}
