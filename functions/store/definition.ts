/** The table, as both the CDK stack and the local server create it. Every key is a string. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  /** Seconds since 1970. DynamoDB deletes late, so readers check it too. */
  ttlAttribute: 'expiresAt',
  /**
   * Sparse, and holding keys only, since an index is just a hint to read an item. The names are
   * generic, and a partition's name says what it lists, so that a new list can share an index:
   * CloudFormation adds only one in each update.
   */
  indexes: [
    { name: 'gsi1', partitionKey: 'gsi1pk', sortKey: 'gsi1sk' },
    { name: 'gsi2', partitionKey: 'gsi2pk', sortKey: 'gsi2sk' },
    { name: 'gsi3', partitionKey: 'gsi3pk', sortKey: 'gsi3sk' },
  ],
} as const;

export type Index = (typeof TABLE.indexes)[number];

/** Items with work pending, by the time it is due. */
export const DUE_INDEX = TABLE.indexes[0];

/** Short lists, such as the lobby. */
export const LIST_INDEX = TABLE.indexes[1];

/** Games by whom they await, and every player: see game-indexes.ts and roster.ts. */
export const TURN_INDEX = TABLE.indexes[2];
