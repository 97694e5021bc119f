import { isDeepStrictEqual } from 'node:util';
import * as dynamo from '@aws-sdk/client-dynamodb';
import { TABLE } from '../../functions/store/definition.ts';
import type { Settings } from '../settings.ts';
import { Stop } from '../host-error.ts';
import { costTagList } from '../tags.ts';
import { throughputCaps } from '../throughput.ts';
import { refused, type Account } from './account.ts';

interface Keys {
  partitionKey: string;
  sortKey: string;
}

/** Reads only. Refuses a table that the server could not work with. */
export async function checkTable({ dynamoDb, region }: Account, name: string) {
  const { Table: table = {} } = await dynamoDb
    .send(new dynamo.DescribeTableCommand({ TableName: name }))
    .catch(refused(`read the table ${name} in ${region}`));
  const ttl = await readTtl(dynamoDb, name);

  const hasKeys = ({ partitionKey, sortKey }: Keys, schema: dynamo.KeySchemaElement[] = []) =>
    isDeepStrictEqual(
      schema.map((key) => key.AttributeName),
      [partitionKey, sortKey],
    );
  const indexSchema = (indexName: string) =>
    table.GlobalSecondaryIndexes?.find((index) => index.IndexName === indexName)?.KeySchema;

  const faults = [
    table.TableStatus !== 'ACTIVE' && `it is ${table.TableStatus}, so wait until it is ACTIVE`,
    !hasKeys(TABLE, table.KeySchema) &&
      `its keys are not ${TABLE.partitionKey} and ${TABLE.sortKey}`,
    ...TABLE.indexes.map(
      (index) =>
        !hasKeys(index, indexSchema(index.name)) &&
        `it lacks the index ${index.name} on ${index.partitionKey} and ${index.sortKey}, so restore it with all its indexes`,
    ),
    table.BillingModeSummary?.BillingMode !== 'PAY_PER_REQUEST' &&
      'its capacity is provisioned, so switch it to on-demand',
    ttl && ttl !== TABLE.ttlAttribute && `its TTL is on ${ttl}, not ${TABLE.ttlAttribute}`,
  ].filter(Boolean);
  if (faults.length > 0) {
    throw new Stop(`The table ${name} cannot be used:\n- ${faults.join('\n- ')}`);
  }
}

/** A restored table comes without recovery, protection or TTL. Safe to run again. */
export async function protectTable(
  { dynamoDb }: Account,
  TableName: string,
  throttle: Settings['throttle'],
) {
  const { Table: table = {} } = await dynamoDb.send(new dynamo.DescribeTableCommand({ TableName }));
  const update = async (change: Partial<dynamo.UpdateTableInput>) => {
    await dynamoDb.send(new dynamo.UpdateTableCommand({ TableName, ...change }));
    // It waits for ACTIVE: a table takes one update at a time.
    const waiter = { client: dynamoDb, minDelay: 1, maxWaitTime: 300 };
    await dynamo.waitUntilTableExists(waiter, { TableName });
  };

  await dynamoDb.send(
    new dynamo.UpdateContinuousBackupsCommand({
      TableName,
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    }),
  );
  if (!(await readTtl(dynamoDb, TableName))) {
    const TimeToLiveSpecification = { Enabled: true, AttributeName: TABLE.ttlAttribute };
    await dynamoDb.send(new dynamo.UpdateTimeToLiveCommand({ TableName, TimeToLiveSpecification }));
  }
  if (!table.DeletionProtectionEnabled) await update({ DeletionProtectionEnabled: true });

  const caps = throughputCaps(throttle);
  if (!isDeepStrictEqual(table.OnDemandThroughput, caps.table)) {
    await update({ OnDemandThroughput: caps.table });
  }
  const indexUpdates = (table.GlobalSecondaryIndexes ?? [])
    .filter((index) => !isDeepStrictEqual(index.OnDemandThroughput, caps.index))
    .map(({ IndexName }) => ({ Update: { IndexName, OnDemandThroughput: caps.index } }));
  if (indexUpdates.length > 0) await update({ GlobalSecondaryIndexUpdates: indexUpdates });
}

/** A restore drops the tags too. */
export async function tagTable({ dynamoDb }: Account, TableName: string, stackName: string) {
  const { Table: table } = await dynamoDb.send(new dynamo.DescribeTableCommand({ TableName }));
  const tags = { ResourceArn: table?.TableArn, Tags: costTagList(stackName) };
  await dynamoDb.send(new dynamo.TagResourceCommand(tags));
}

/** The attribute that expires items, if any does. */
async function readTtl(dynamoDb: dynamo.DynamoDBClient, TableName: string) {
  const { TimeToLiveDescription: ttl } = await dynamoDb
    .send(new dynamo.DescribeTimeToLiveCommand({ TableName }))
    .catch(refused(`read the TTL of ${TableName}`));
  return ttl?.TimeToLiveStatus?.startsWith('ENABL') ? ttl.AttributeName : undefined;
}
