/** The table, as both the CDK stack and the local server create it. Every key is a string. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  /** Seconds since 1970. DynamoDB deletes late, so readers check it too. */
  ttlAttribute: 'expiresAt',
  /**
   * Sparse, and holding keys only, since an index is just a hint to read an item. The names are
   * generic and one is spare, because CloudFormation adds only one index in each update.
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
