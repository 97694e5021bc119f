import { DUE_INDEX, LIST_INDEX, TURN_INDEX } from '../../functions/store/definition.ts';

/** The DynamoDB actions that a role may take, on the table itself and on each index. */
export type TableAccess = Readonly<Record<string, readonly string[]>>;

export const TABLE_ACCESS = {
  api: {
    table: ['GetItem', 'BatchGetItem', 'PutItem', 'DeleteItem', 'Query'],
    [DUE_INDEX.name]: ['Query'],
    [LIST_INDEX.name]: ['Query'],
    [TURN_INDEX.name]: ['Query'],
  },
  /** Only to count what it sends. */
  page: { table: ['GetItem', 'PutItem'] },
  worker: {
    // It scans only to find the players whom version 0.1.0 stored.
    table: ['GetItem', 'PutItem', 'DeleteItem', 'Query', 'Scan'],
    [DUE_INDEX.name]: ['Query'],
  },
} satisfies Record<string, TableAccess>;
