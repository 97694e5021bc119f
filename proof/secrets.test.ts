import { expect, test } from 'vitest';
import { RawTable } from '../cli/admin/raw-table.ts';
import { aReceiver } from '../functions/notify/testing/receiver.ts';
import { useFreshDatabase } from '../functions/testing/api.ts';
import { secretIn } from '../shared/api/links.ts';
import { DAY } from '../shared/engine/time.ts';
import { requestFor, ROUTE_KEYS, send } from './testing/requests.ts';
import { ROLES } from './testing/roles.ts';
import { aScene, HIDDEN_YARD } from './testing/scene.ts';
import { collect, markTable } from './testing/table.ts';

const embedded = useFreshDatabase();

/** A lone cell could be anything, but the name of a longer lawn can only be that lawn. */
const HIDDEN_FACTS = [...HIDDEN_YARD.filter((lawn) => lawn.includes('-')), '"J9","I9"'];

const SECRET_FIELDS = /^(token|secret|invite|(invite|watch)Url|url|(\w+H|h)ash|privateKey|auth)$/;

function secretsIn(value, field = '') {
  if (typeof value === 'string') return SECRET_FIELDS.test(field) ? [secretIn(value)] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => secretsIn(inner, name));
}

const leaksIn = (texts, secrets) =>
  texts.flatMap((text) =>
    [...secrets].filter((secret) => text.includes(secret)).map((secret) => ({ secret, text })),
  );

/** Every role tries every route, and the worker then does what that has made due. */
async function aTour() {
  // A failing receiver makes for the most log lines, and is sent each notice all the same.
  const receiver = await aReceiver(500);
  const scene = await aScene(embedded.database, receiver);
  const { api, ann, bob, cat, games, spare, revoked, signIn, hook } = scene;
  await api.work();
  const mark = await markTable(embedded.database);
  const replies = [];
  for (const key of ROUTE_KEYS.filter((key) => key !== 'GET /openapi.json')) {
    const request = requestFor(key, scene);
    for (const [role, headersOf] of Object.entries(ROLES)) {
      const reply = await send(scene, { ...request, headers: headersOf(scene, request.game) });
      replies.push({ ...reply, role });
      if (api.logs.at(-1).writes === 0) continue;
      if (role === 'owner') await api.work();
      await mark.undo();
    }
  }
  await bob.post(`/games/${games.challenge.id}/join`);
  await api.work();
  api.wait(2.5 * DAY);
  await api.work();

  const stored = await collect(new RawTable(embedded.database).scanPlain());
  const annsOwn = [ann.token, spare.token, games.invited.invite];
  const secrets = new Set([
    ...secretsIn([ann, bob, cat, spare, revoked, games, stored, replies.map(({ body }) => body)]),
    ...[secretIn(signIn.link), signIn.code, hook.split('/').at(-1)],
    ...HIDDEN_FACTS,
  ]);
  return { scene, receiver, replies, secrets, annsOwn, serversOwn: secretsIn(stored) };
}

test('no secret is in a log, a notice, an error, or an answer to someone else', async () => {
  const { scene, receiver, replies, secrets, annsOwn, serversOwn } = await aTour();
  const whole = ({ headers, text }) => JSON.stringify([...headers]) + text;

  const logs = scene.api.logs.map((line) => JSON.stringify(line));
  expect(logs.filter((line) => line.includes('"warn"'))).not.toEqual([]);
  expect(leaksIn(logs, secrets)).toEqual([]);

  const notices = receiver.got.map(({ path, headers, bytes, text }) => {
    const body = path.endsWith('/push') ? JSON.stringify(scene.browser.read(bytes)) : text;
    return JSON.stringify(headers) + body;
  });
  for (const words of ['Your turn', 'has joined', 'A challenge', 'running out', 'You won']) {
    expect(notices.join()).toContain(words);
  }
  expect(leaksIn(notices, secrets)).toEqual([]);

  expect(leaksIn(replies.filter(({ status }) => status >= 400).map(whole), secrets)).toEqual([]);

  const to = (test) => replies.filter(({ role }) => test(role));
  const isAnn = (role) => role === 'owner' || role === 'ownPage';
  expect(leaksIn(to((role) => !isAnn(role)).map(whole), [...annsOwn, ...serversOwn])).toEqual([]);

  // Secrets end with the game, which Ann's resigning or claiming ends.
  const inPlay = to((role) => role !== 'opponent').filter(({ body }) => !body?.ending);
  expect(leaksIn(inPlay.map(whole), HIDDEN_FACTS)).toEqual([]);

  // The search itself works: it finds all that Bob is rightly told.
  const bobs = leaksIn(to((role) => role === 'opponent').map(whole), HIDDEN_FACTS);
  expect(new Set(bobs.map(({ secret }) => secret))).toEqual(new Set(HIDDEN_FACTS));
});
