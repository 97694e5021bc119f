// The least that a Lambda on the same libraries could do: one route, one schema, one read.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand } from '@aws-sdk/lib-dynamodb';
import { handle } from 'hono/aws-lambda';
import { Hono } from 'hono/tiny';
import * as z from 'zod';

const client = DynamoDBDocumentClient.from(new DynamoDBClient());
const params = z.object({ id: z.string().min(1) });

const app = new Hono().get('/api/v1/games/:id', async (c) => {
  const Key = { pk: `game#${params.parse(c.req.param()).id}`, sk: 'game' };
  const read = new GetCommand({ TableName: process.env.TABLE_NAME, Key, ConsistentRead: true });
  return c.json({ kind: String((await client.send(read)).Item?.kind) });
});

export const handler = handle(app);
