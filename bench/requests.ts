import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { getConnInfo, handle } from 'hono/aws-lambda';
import { connectLocally, type DatabaseAddress } from '../cli/server/local-client.ts';
import { createApi } from '../functions/app.ts';
import { realServices } from '../functions/services.ts';
import { gameKey } from '../functions/store/games.ts';
import type { Item, Key } from '../functions/store/item.ts';
import { playerSlot } from '../functions/store/players.ts';
import { Table } from '../functions/store/table.ts';
import { runWorker } from '../functions/work/run.ts';
import type { Game } from '../shared/api/game.ts';
import { at } from '../shared/engine/lists.ts';
import { seeded } from '../shared/engine/random.ts';
import type { Figure, Settings } from './benchmark.ts';
import { gatewayEvent } from './serving/gateway.ts';
import { bytesOf } from './serving/meter.ts';
import { startDatabase } from './serving/processes.ts';
import { nextShot, openSite, playOut, startGame } from './serving/site.ts';
import { median, ratio, timed } from './serving/timing.ts';

const WARM_UP_GAMES = 5;

export async function* run({ quick }: Settings): AsyncIterable<Figure> {
  const database = await startDatabase();
  try {
    yield* countedCalls(database.address);
    yield* warmShots(database.address, quick ? 3 : 20);
  } finally {
    database.stop();
  }
}

const count = (name: string, value: number, atMost: number, atLeast?: number): Figure => ({
  name,
  value,
  digits: 0,
  target: { atMost, atLeast },
});

async function* countedCalls(address: DatabaseAddress): AsyncIterable<Figure> {
  const { signUp, meter } = openSite(address);
  const players = [await signUp(), await signUp()];
  const game = await startGame(players);
  const { seat, cell } = nextShot(game, seeded(1));
  const player = at(players, seat);

  meter.take();
  await player.fire(game.id, cell);
  const shot = meter.take();
  yield count('a shot: writes', shot.writes, 1);
  yield count('a shot: reads', shot.reads, 2);
  yield count('a shot: reads side by side', shot.sideBySide, shot.reads, shot.reads);

  const etag = (await player.pollGame(game.id))?.etag;
  meter.take();
  if (await player.pollGame(game.id, etag)) throw new Error('An unchanged poll was not a 304.');
  const poll = meter.take();
  yield count('a poll answered 304: writes', poll.writes, 0);
  yield count('a poll answered 304: reads', poll.reads, 2);
}

/** Each shot goes through the Lambda's handler, and is followed by its three calls made bare. */
async function* warmShots(address: DatabaseAddress, games: number): AsyncIterable<Figure> {
  const database = connectLocally(address);
  const { client, tableName: TableName } = database;
  const services = { ...realServices(database, {}), log: (line: object) => JSON.stringify(line) };
  const handler = handle(createApi(services, getConnInfo));
  const { signUp } = openSite(address);
  const players = [await signUp(), await signUp()];
  const random = seeded(2);

  const read = (Key: Key) => client.send(new GetCommand({ TableName, Key, ConsistentRead: true }));
  async function bareCalls(playerId: string, gameId: string) {
    const [, { Item }] = await Promise.all([read(playerSlot(playerId).key), read(gameKey(gameId))]);
    const revision = Number(Item?.revision);
    // A shot always moves the game in the due index, so this must too.
    const gsi1sk = new Date(Date.parse(String(Item?.gsi1sk)) + 1).toISOString();
    const condition = {
      ConditionExpression: 'revision = :r',
      ExpressionAttributeValues: { ':r': revision },
    };
    await client.send(
      new PutCommand({
        TableName,
        Item: { ...Item, gsi1sk, revision: revision + 1 },
        ...condition,
      }),
    );
  }

  const [ours, bare, sizes]: [number[], number[], number[]] = [[], [], []];
  for (let round = -WARM_UP_GAMES; round < games; round++) {
    const [ourTimes, bareTimes] = round < 0 ? [[], []] : [ours, bare];
    const start = await startGame(players);
    await playOut(start, random, async (seat, cell) => {
      const { id, token } = at(players, seat);
      const event = gatewayEvent('POST', `/games/${start.id}/shots`, token, { cell });
      const reply = await timed(ourTimes, () =>
        handler(event as unknown as Parameters<typeof handler>[0]),
      );
      if (reply.statusCode !== 200) throw new Error(reply.body);
      await timed(bareTimes, () => bareCalls(id, start.id));
      return JSON.parse(reply.body) as { game: Game };
    });
    await runWorker(services);
    sizes.push(bytesOf((await new Table(database).get(gameKey(start.id))) as Item));
  }
  yield median('a warm shot through the handler', ours);
  yield median('its DynamoDB calls, bare', bare);
  yield ratio('a warm shot, against its bare calls', ours, bare, 1.3);
  yield {
    ...count('the largest finished game, as stored', Math.max(...sizes), 2048),
    unit: 'bytes',
  };
}
