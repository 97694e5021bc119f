import { expect, test } from 'vitest';
import { routes } from '../../shared/api/routes/index.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { anApi, useFreshDatabase } from '../support/api.ts';
import { faultsByRoute } from './testing/faults.ts';
import { aGameOf, nextMove } from './testing/games.ts';
import { requestFor, ROUTE_KEYS, send } from './testing/requests.ts';
import { aScene, made } from './testing/scene.ts';
import { spoilJson } from './testing/spoil.ts';
import { markTable } from './testing/table.ts';

/** `LAWNS_BAD_REQUESTS=20000` is the whole run. The others grow in step with it. */
const COUNT = Number(process.env.LAWNS_BAD_REQUESTS ?? 2000);
const HANG = { timeout: 120_000 + COUNT * 100 };

const embedded = useFreshDatabase();

/** With rate limits off, since a 429 would stop a request short of the code that reads it. */
async function anUnlimitedScene() {
  const scene = await aScene(embedded.database);
  scene.api.services.settings.limitsOff = true;
  return scene;
}

/** Sends a request that may be good or bad. Either way it gets a proper answer. */
async function tryOdd(api, input, request) {
  const { status } = await request;
  const { writes, error, route } = api.logs.at(-1);
  const what = `${route} ${JSON.stringify(input).slice(0, 1000)} ${error ?? ''}`;
  expect(status, what).toBeLessThan(500);
  if (status >= 400) expect(writes, what).toBe(0);
  return status;
}

test(`${COUNT} bad requests over all routes are refused, and change nothing`, HANG, async () => {
  const scene = await anUnlimitedScene();
  const mark = await markTable(embedded.database);
  const rules = await loadRules(scene.games.running.kind);
  expect(COUNT).toBeGreaterThanOrEqual(faultsByRoute.length);

  const wrong = [];
  for (const seed of range(COUNT)) {
    const { key, fault, spoil } = faultsByRoute[seed % faultsByRoute.length];
    const good = requestFor(key, scene);
    const { status, body } = await send(scene, {
      ...good,
      ...spoil({ ...good, rules }, seeded(seed)),
    });
    const { error } = scene.api.logs.pop();
    const isRefused = status >= 400 && status < 500 && /^[^\p{Cc}]{10,1500}$/u.test(body.detail);
    if (!isRefused) wrong.push({ seed, key, fault, status, detail: body?.detail, error });
  }
  expect(wrong).toEqual([]);
  expect(await mark.changes()).toEqual([]);
});

test('a body in good form but with odd contents is taken, or refused unwritten', HANG, async () => {
  const scene = await anUnlimitedScene();
  const mark = await markTable(embedded.database);
  for (const key of ROUTE_KEYS.filter((key) => routes[key].body)) {
    const good = requestFor(key, scene);
    for (const seed of range(COUNT / 50)) {
      const body = spoilJson(good.body, seeded(seed));
      if (!routes[key].body.safeParse(body).success) continue;
      await tryOdd(scene.api, body, send(scene, { ...good, body }));
    }
    await mark.undo();
  }
});

test.each(kinds)('so are odd options and odd moves in %s', HANG, async (kind) => {
  const api = anApi(embedded.database, { random: seeded(0) });
  const random = seeded(0);
  let game = await aGameOf(api, kind);
  const [creator] = game.players;
  const { options } = await made(creator.get(`/games/${game.id}`));
  const statuses = [];
  for (let round = 0; round < COUNT / 100; round++) {
    const odd = { kind, options: spoilJson(options, random) };
    statuses.push(await tryOdd(api, odd, creator.post('/games', odd)));

    const next = await nextMove(game, random);
    if (!next) {
      game = await aGameOf(api, kind);
      continue;
    }
    const path = `/games/${game.id}/moves`;
    for (const move of [...range(2).map(() => spoilJson(next.move, random)), next.move]) {
      statuses.push(await tryOdd(api, move, next.player.post(path, move)));
    }
  }
  expect(statuses).toEqual(expect.arrayContaining([200, 422]));
});
