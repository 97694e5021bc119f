import { RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, ProjectionType, Table } from 'aws-cdk-lib/aws-dynamodb';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Construct } from 'constructs';
import { TABLE } from '../../functions/store/definition.ts';
import type { Settings } from '../settings.ts';
import { throughputCaps } from '../throughput.ts';
import { pinId } from './constructs.ts';
import type { TableAccess } from './table-access.ts';

const key = (name: string) => ({ name, type: AttributeType.STRING });

export function createTable(scope: Construct, { existingTable, throttle }: Settings): ITable {
  if (existingTable) return Table.fromTableName(scope, 'ExistingTable', existingTable);

  const caps = throughputCaps(throttle);
  // CloudFormation names it, so that a table kept from an earlier stack never blocks a new one.
  const table = new Table(scope, 'Table', {
    partitionKey: key(TABLE.partitionKey),
    sortKey: key(TABLE.sortKey),
    timeToLiveAttribute: TABLE.ttlAttribute,
    billingMode: BillingMode.PAY_PER_REQUEST,
    maxReadRequestUnits: caps.table.MaxReadRequestUnits,
    maxWriteRequestUnits: caps.table.MaxWriteRequestUnits,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    deletionProtection: true,
    // Even when a first deploy fails: its rollback could not delete a protected table.
    removalPolicy: RemovalPolicy.RETAIN,
  });
  for (const index of TABLE.indexes) {
    table.addGlobalSecondaryIndex({
      indexName: index.name,
      partitionKey: key(index.partitionKey),
      sortKey: key(index.sortKey),
      projectionType: ProjectionType.KEYS_ONLY,
      maxReadRequestUnits: caps.index.MaxReadRequestUnits,
      maxWriteRequestUnits: caps.index.MaxWriteRequestUnits,
    });
  }
  return pinId(table);
}

export const tableStatements = ({ tableArn }: ITable, access: TableAccess) =>
  Object.entries(access).map(
    ([target, actions]) =>
      new PolicyStatement({
        actions: actions.map((action) => `dynamodb:${action}`),
        resources: [target === 'table' ? tableArn : `${tableArn}/index/${target}`],
      }),
  );
