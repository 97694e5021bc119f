import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';

export interface Database {
  client: DynamoDBDocumentClient;
  tableName: string;
}

/** Two calls of two attempts each must fail within 5 seconds, so that a 503 comes by then. */
export const ATTEMPT_TIMEOUT_MS = 1000;

export function openDatabase(
  tableName: string,
  config: DynamoDBClientConfig = {},
  timeoutMs = ATTEMPT_TIMEOUT_MS,
): Database {
  const client = new DynamoDBClient({
    maxAttempts: 2,
    requestHandler: {
      connectionTimeout: timeoutMs,
      requestTimeout: timeoutMs,
      // Without this the SDK only warns, and goes on waiting.
      throwOnRequestTimeout: true,
      // Covers an answer that stalls after its headers.
      socketTimeout: timeoutMs,
    },
    ...config,
  });
  const marshallOptions = { removeUndefinedValues: true };
  return { client: DynamoDBDocumentClient.from(client, { marshallOptions }), tableName };
}
