import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { describe, expect, test } from 'vitest';
import { gameKey } from '../functions/store/games.ts';
import { useFreshDatabase } from '../functions/testing/api.ts';
import { range } from '../shared/engine/lists.ts';
import { DEFAULT_KIND, kinds } from '../shared/games/kinds.ts';
import { checkAll } from '../soak/model/checks.ts';
import { chat, create, join, move, playOn, resign } from '../soak/model/game-actions.ts';
import { deleteAccount, rename, signUp } from '../soak/model/player-actions.ts';
import { actWhile, faultsOf } from '../soak/model/run.ts';
import { aModel } from './testing/model-server.ts';

const { LAWNS_MODEL_RUNS, LAWNS_MODEL_SEED } = process.env;
const SEEDS = range(Number(LAWNS_MODEL_RUNS ?? 3)).map(
  (run) => Number(LAWNS_MODEL_SEED ?? 1) + run,
);
const ACTIONS = 300;

const embedded = useFreshDatabase();

/** Runs a story against the model, and then the final checks. */
async function live(story, seed = 0) {
  const { model, errors } = await aModel(embedded.database, seed);
  const faults = await faultsOf(model, () => story(model).then(() => checkAll(model)));
  if (faults.length > 0) expect.fail(faults.join('\n'));
  expect(errors().filter((line) => !isAboutDamage(model, line))).toEqual([]);
  return model;
}

const isAboutDamage = ({ damaged }, line) =>
  [...damaged].some((id) => JSON.stringify(line).includes(id));

async function aChallenge(model, host, guest) {
  const game = await create(model, host, {
    kind: DEFAULT_KIND,
    opponents: [{ type: 'player', id: guest.id }],
  });
  await join(model, game, guest);
  return game;
}

describe('players who act at random', () => {
  const outcomes = new Set();

  test.each(SEEDS)('get what the model expects, with seed %i', async (seed) => {
    const model = await live((model) => actWhile(model, (actions) => actions < ACTIONS), seed);
    for (const outcome of model.outcomes.keys()) outcomes.add(outcome);
    if (process.env.SHOW) console.log([...model.outcomes].sort().join('; '));
  });
});

// Random players seldom get this far.

const SHORT = { mechs: { mechs: 1, hitPoints: 30 } };

test.each(kinds)('%s is begun before its seats are full, and played out', async (kind) => {
  await live(async (model) => {
    const [host, guest] = [await signUp(model), await signUp(model)];
    const game = await create(model, host, {
      kind,
      options: SHORT[kind],
      opponents: [{ type: 'invite' }],
    });
    await move(model, game, 0);
    await join(model, game, guest, game.invite);
    await playOn(model, game, Infinity);
  });
});

test.each([
  ['renames', rename],
  ['deletes their account', deleteAccount],
])('a player %s just after many games have ended', async (_, change) => {
  await live(async (model) => {
    const host = await signUp(model);
    for (const guest of await Promise.all(range(25).map(() => signUp(model)))) {
      await aChallenge(model, host, guest);
    }
    await model.work();
    for (const game of model.games) await resign(model, game, 1);
    await change(model, host);
  });
});

test.each([
  ['unreadable', { packed: Buffer.from('Honk') }],
  ['of a newer format', { format: 999 }],
])('a game that is %s spoils no list and stops no deletion', async (_, damage) => {
  await live(async (model) => {
    const [host, guest] = [await signUp(model), await signUp(model)];
    await chat(model, await aChallenge(model, host, guest), host);
    const { id } = await aChallenge(model, host, guest);
    await model.work();

    const { client, tableName: TableName } = embedded.database;
    const Item = { ...(await model.table.get(gameKey(id))), ...damage };
    await client.send(new PutCommand({ TableName, Item }));
    model.forget(id);
    await deleteAccount(model, host);
  });
});
