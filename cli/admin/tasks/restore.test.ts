import { appendFileSync, copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pushKeys } from '../../../functions/notify/push-keys.ts';
import { newContext } from '../../../functions/context.ts';
import { uptimeSlot } from '../../../functions/store/uptime.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/engine/clocks/time.ts';
import { aHost, aStack, STACK_URL } from '../../../test/support/admin-host.ts';
import { ORIGIN, YARD_CELLS } from '../../../test/support/api.ts';
import { anAuthenticator } from '../../../test/support/authenticator.ts';
import { PAGE_SIZE } from '../raw-table.ts';

const ON_AWS = '--stack GameOfLawns';
const CLOCK = { secondsPerTurn: 3600, onTimeout: 'forfeit' };

const ofPlay = (items) => items.filter(({ pk }) => pk.S !== 'server');
const isGame = (input) => input.Item?.sk.S === 'game';

/** A backup of a running game, and an empty stack to restore it to. */
async function aMove({ agoMs, games = 1 } = {}) {
  const { host, local, file } = await aHost({ agoMs });
  await local.work();
  const played = [];
  for (let made = 0; made < games; made++) played.push(await local.runningGame({ clock: CLOCK }));
  await host.json(`admin backup ${file}`);
  const restore = `admin restore ${file} ${ON_AWS}`;
  return { host, local, file, played, game: played[0], stack: await aStack(), restore };
}

test('a host, their log, the reports, a suspension and the sign-up code carry over', async () => {
  const { host, local, file } = await aHost();
  const [ann, bob] = [await local.signUp('Ann'), await local.signUp('Bob')];
  await host.json('admin hosts Ann');
  await ann.post(`/players/${bob.id}/reports`);
  await ann.put(`/host/players/${bob.id}/suspension`, { reason: 'Rude name.' });
  await ann.put('/host/sign-up', { code: 'geese eat grass' });
  await host.json(`admin backup ${file}`);
  const stack = await aStack();
  await host.json(`admin restore ${file} ${ON_AWS}`);

  for (const path of ['/host/players', '/host/reports', '/host/log']) {
    const { text } = await stack.withToken(ann.token).get(path);
    expect(JSON.parse(text)).toEqual((await ann.get(path)).body);
    expect(text).toContain(bob.id);
  }
  expect((await stack.anonymous.post('/players', { name: 'Eve' })).status).toBe(403);
});

test('to AWS and back again, every game, player and token works as before', async () => {
  const { host, local, file } = await aHost();
  const ended = await local.runningGame();
  for (const cell of YARD_CELLS) await ended.fire(ended.ann, cell);
  const { ann, bob, path, fire } = await local.runningGame({ ann: ended.ann, bob: ended.bob });
  await fire(ann, 'A1', { 'idempotency-key': 'first-shot' });
  const invited = await local.invitedGame({ ann, bob });
  const script = (await ann.post('/me/tokens', { name: 'cron' })).body;
  const revoked = (await ann.post('/me/tokens', {})).body;
  await ann.delete(`/me/tokens/${revoked.id}`);
  const link = (await bob.post('/me/sign-in-link')).body.url;
  await local.work();

  const paths = ['/me', '/me/tokens', '/games', path, `${path}/events`, `${ended.path}/record`];
  const seenOn = (server) =>
    Promise.all(
      [ann, bob, script].flatMap(({ token }) =>
        paths.map(async (path) => (await server.withToken(token).get(path)).body),
      ),
    );
  const [before, items] = [await seenOn(local), ofPlay(await local.items())];
  expect(before.filter(({ code }) => code)).toEqual([]);
  await local.close();

  const env = { LAWNS_PUBLIC_URL: 'http://192.168.1.20:3000' };
  expect(await host.json(`admin backup ${file}`, { env })).toMatchObject({ players: 2, games: 3 });
  const stack = await aStack();
  const { stdout, stderr } = await host.lawns(`admin restore ${file} ${ON_AWS}`);
  expect(stderr).toMatch(/Restoring items: (\d+) of \1\n/);
  expect(stdout).toContain('links --all');
  expect(await seenOn(stack)).toEqual(before);

  const { host: again, local: home } = await aHost();
  await host.json(`admin backup ${file} --force ${ON_AWS}`);
  await again.json(`admin restore ${file}`);
  expect(ofPlay(await home.items())).toEqual(items);
  expect(await seenOn(home)).toEqual(before);

  const shoot = (cell, headers) =>
    home.withToken(ann.token).post(`${path}/shots`, { cell }, headers);
  expect((await shoot('A1', { 'idempotency-key': 'first-shot' })).body.result).toBe('bite');
  for (const cell of YARD_CELLS.slice(1)) await shoot(cell);
  expect((await home.withToken(bob.token).get(path)).body.winners).toEqual([0]);
  const joined = await home
    .withToken(bob.token)
    .post(`${invited.path}/join`, { invite: invited.invite });
  expect(joined.body.you).toBe(1);
  expect((await home.anonymous.post('/sign-in', { link })).body.player.id).toBe(bob.id);
  expect((await home.withToken(revoked.token).get('/me')).status).toBe(401);
});

test('a passkey still signs in, and a bot is still in the lobby with its terms', async () => {
  const { host, local, file } = await aHost();
  const robo = await local.signUp('Robo');
  const key = anAuthenticator(ORIGIN);
  await robo.post('/me/passkeys', key.create((await robo.post('/me/passkey-options')).body));
  await robo.patch('/me', { bot: true });
  await robo.put('/me/accepts', { kinds: ['snakes'] });
  await host.json(`admin backup ${file}`);

  const { host: again, local: home } = await aHost();
  await again.json(`admin restore ${file}`);
  const options = await home.anonymous.post('/sign-in/passkey-options');
  const { token } = (await home.anonymous.post('/sign-in/passkey', key.get(options.body))).body;
  const { bots } = (await home.withToken(token).get('/lobby')).body;
  expect(bots).toMatchObject([{ id: robo.id, accepts: { kinds: ['snakes'] } }]);
});

test('a table of several pages is copied whole, into a new folder', async () => {
  const { host, local, file } = await aHost();
  const { table } = newContext(local.services);
  for (let n = 0; n <= PAGE_SIZE; n++) await table.put({ pk: `thing#${n}`, sk: 'thing' });
  await host.json(`admin backup ${file}`);
  const data = `--data ${join(host.home, 'new', 'folder')}`;
  expect(await host.json(`admin restore ${file} ${data}`)).toMatchObject({
    written: PAGE_SIZE + 1,
  });
  expect(await host.json(`admin restore ${file} ${data}`)).toMatchObject({ written: 0, kept: 0 });
});

test('items of kinds and with fields that this version does not know are carried too', async () => {
  const { host, local, file } = await aHost();
  const ann = await local.signUp('Ann');
  const { table } = newContext(local.services);
  for (const sk of ['summary', 'blocked#a', 'game', 'гусь "#" \n']) {
    await table.put({ pk: `player#${ann.id}`, sk, data: { novel: [1, null] } });
  }
  await table.put({ pk: 'league#a', sk: 'player', gsi3pk: 'leagues', gsi3sk: 'a' });
  const uptime = { beatAt: Date.now(), outages: [], madeUpUntil: 0, novel: true };
  await table.put({ ...uptimeSlot.key, data: uptime });
  expect(await host.json(`admin backup ${file}`)).toMatchObject({ players: 1, games: 0 });

  const copy = await aHost();
  await copy.host.json(`admin restore ${file}`);
  expect(ofPlay(await copy.local.items())).toEqual(ofPlay(await local.items()));
  expect((await newContext(copy.local.services).table.get(uptimeSlot.key)).data.novel).toBe(true);
});

test('new links are advised only if the address is known to have changed', async () => {
  const { host, local, file } = await aHost();
  await local.signUp('Ann');
  const HOME = 'http://192.168.1.20:4000';
  await host.json(`admin backup ${file}`, { env: { LAWNS_PUBLIC_URL: HOME } });
  await host.json(`admin backup ${file}.nowhere`);
  const advice = async (backup, LAWNS_PUBLIC_URL) => {
    const command = `admin restore ${backup} --data ${join(host.home, 'new')}`;
    const { code, stdout } = await host.lawns(command, { env: { LAWNS_PUBLIC_URL } });
    expect(code).toBe(0);
    return stdout.split('\n')[1];
  };
  // No server has run on the new folder, so its address is anyone's guess.
  expect(await advice(file)).toMatch(`Players know the server as ${HOME}. They stay signed in`);
  expect(await advice(file, `${HOME}/`)).toBe('');
  expect(await advice(`${file}.nowhere`, HOME)).toBe('');
  expect(await advice(file, STACK_URL)).toMatch(`has changed from ${HOME} to ${STACK_URL}`);
});

test('a file that is damaged at its very end is refused before anything is written', async () => {
  const { host, file, stack, restore } = await aMove();
  appendFileSync(file, 'honk');
  const { code, stderr } = await host.lawns(`--json ${restore}`);
  const line = readFileSync(file, 'utf8').split('\n').length;
  expect([code, JSON.parse(stderr)]).toMatchObject([6, { code: 'bad-backup', line }]);
  expect(await stack.items()).toEqual([]);

  await host.lawns(`admin restore ${file} --data ${join(host.home, 'new')}`);
  expect(existsSync(join(host.home, 'new'))).toBe(false);
});

test('a file that is swapped for another after its check is not written', async () => {
  const { host, local, file, stack, restore } = await aMove();
  await local.signUp('Cleo');
  await host.json(`admin backup ${file}.2`);
  stack.intercept = (action) => action === 'Scan' && copyFileSync(`${file}.2`, file);
  expect((await host.lawns(restore)).stderr).toContain('changed while it was restored');
  expect(JSON.stringify(await stack.items())).not.toContain('Cleo');
});

test.each([
  ['run out', 5 * DAY],
  ['run low', HOUR / 2],
])(
  'clocks that have %s get the time back, though a worker runs between games',
  async (_, agoMs) => {
    const { host, played, stack, restore } = await aMove({ agoMs, games: 2 });
    await stack.work();
    let turn = Promise.resolve();
    stack.intercept = (_, input, send) =>
      isGame(input) &&
      input.ConditionExpression.includes('(pk)') &&
      (turn = turn.then(send).then(stack.work));
    await host.json(restore);
    for (const { ann, path } of played) {
      const { status, seats } = (await stack.withToken(ann.token).get(path)).body;
      expect(status).toBe('active');
      const left = Date.parse(seats[0].deadline) - Date.now();
      expect(left).toBeGreaterThan(HOUR - 5 * MINUTE);
      expect(left).toBeLessThanOrEqual(HOUR);
    }
  },
);

test('a deletion that was under way is finished in every game', async () => {
  const { host, local, file } = await aHost();
  const { ann, bob, path } = await local.runningGame();
  await ann.post(`${path}/resign`);
  await local.work();
  await ann.delete('/me');
  await host.json(`admin backup ${file}`);
  const stack = await aStack();
  const order = [];
  stack.intercept = (_, { Item }) => void (Item && Item.pk.S !== 'server' && order.push(Item));
  await host.json(`admin restore ${file} ${ON_AWS}`);
  expect(order.at(-1)).toMatchObject({ pk: { S: `player#${ann.id}` }, sk: { S: 'player' } });
  await stack.work();
  expect((await stack.withToken(bob.token).get(path)).text).not.toContain('Ann');
});

test('throttling and lost answers only slow it down', async () => {
  const { host, local, stack, restore } = await aMove();
  // The pauses between tries are drawn by chance, and these are the shortest.
  const chance = vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => chance.mockRestore());
  const tries = new Map();
  stack.intercept = async (action, input, send) => {
    const call = JSON.stringify([action, input.Key, input.Item?.pk, input.Item?.sk]);
    const count = tries.set(call, (tries.get(call) ?? 0) + 1).get(call);
    if (count === 1 && isGame(input)) await send();
    if (count <= 2) return 'ProvisionedThroughputExceededException';
  };
  const items = ofPlay(await local.items());
  expect(await host.json(restore)).toMatchObject({ written: items.length, kept: 0 });
  expect(ofPlay(await stack.items())).toEqual(items);
});

describe('after an interruption', () => {
  test('it is finished by running it again, and says what was played in between', async () => {
    const { host, game, stack, restore } = await aMove();
    stack.intercept = (_, input) => isGame(input) && 'ExpiredTokenException';
    const stopped = await host.lawns(restore);
    expect([stopped.code, stopped.stderr]).toEqual([3, expect.stringContaining('aws login')]);

    const { token } = (await stack.withToken(game.ann.token).post('/me/tokens', {})).body;
    stack.intercept = () => {};
    const { stdout } = await host.lawns(restore);
    expect(stdout).toMatch(/1 item written.\nKept 1 item/);
    expect((await stack.withToken(token).post(`${game.path}/shots`, { cell: 'A1' })).status).toBe(
      200,
    );
    expect((await host.lawns(restore)).code).toBe(5);
  });

  test('by Ctrl-C, another backup is not mixed in', async () => {
    const { host, file, stack, restore } = await aMove();
    const running = host.start(restore);
    stack.intercept = (_, { Item }) => void (Item?.sk.S === 'player' && running.stop());
    expect((await running.done).stderr).toContain('Stopped before the end');
    stack.intercept = () => {};
    expect((await host.lawns(`admin backup ${file}.half ${ON_AWS}`)).stderr).toContain(
      'not been finished',
    );

    const other = await aHost();
    await other.local.signUp('Cleo');
    await other.host.json(`admin backup ${other.file}`);
    expect((await host.lawns(`admin restore ${other.file} ${ON_AWS}`)).code).toBe(5);
  });
});

describe('into a table that is not empty', () => {
  test("a smoke test's remains are no obstacle, and the backup's push keys win", async () => {
    const { host, local, file, stack, restore } = await aMove();
    const keys = await pushKeys(newContext(local.services));
    await host.json(`admin backup ${file} --force`);
    await pushKeys(newContext(stack.services));
    const { ann, bob } = await stack.runningGame();
    for (const player of [ann, bob]) await player.delete('/me');
    expect(await host.json(restore)).toMatchObject({ kept: 0 });
    expect(JSON.stringify(await stack.items())).toContain(keys.privateKey);
  });

  test.each([
    ['a move', ({ game }) => game.fire(game.ann, 'A1')],
    ['a player', ({ local }) => local.signUp('Cleo')],
  ])('%s made since the backup stops it, until --replace is confirmed', async (_, change) => {
    const move = await aMove();
    const { host, local, file } = move;
    const saved = ofPlay(await local.items());
    await change(move);
    const newer = await local.items();

    const refused = await host.lawns(`admin restore ${file} --yes`);
    expect([refused.code, refused.stderr]).toEqual([5, expect.stringContaining('1 item that')]);
    expect((await host.lawns(`admin restore ${file} --replace`)).stderr).toContain('Add --yes');
    expect(await local.items()).toEqual(newer);

    const { replacedFile } = await host.json(`admin restore ${file} --replace --yes`);
    expect(ofPlay(await local.items())).toEqual(saved);
    await host.json(`admin restore ${replacedFile} --replace --yes`);
    expect(ofPlay(await local.items())).toEqual(ofPlay(newer));
  });

  test('an item that is written during the restore is not overwritten', async () => {
    const { host, game, stack, restore } = await aMove();
    const key = { pk: `game#${game.id}`, sk: 'game' };
    const { table } = newContext(stack.services);
    stack.intercept = (_, input) => isGame(input) && table.put({ ...key, isNewer: true });
    expect(await host.json(restore)).toMatchObject({ kept: 1 });
    expect(await table.get(key)).toMatchObject({ isNewer: true });
  });
});
