import { describe, expect, test } from 'vitest';
import { newContext } from '../../../functions/context.ts';
import { aHost, aStack, STACK_URL } from '../../../test/support/admin-host.ts';
import { startTestServer } from '../../../test/support/local-server.ts';
import { RawTable } from '../raw-table.ts';

const signIn = (server, link) => server.anonymous.post('/sign-in', { link });

describe('lawns admin players', () => {
  test('lists each player with their unfinished games, and no secret', async () => {
    const { host, local } = await aHost();
    const { ann, bob, id } = await local.runningGame();
    const ended = await local.runningGame({ ann, bob });
    await bob.post(`${ended.path}/resign`);
    const { invite } = await local.invitedGame({ ann, bob });
    await local.signUp('Cleo');

    const { stdout } = await host.lawns('admin players');
    expect(stdout).toMatch(
      new RegExp(`Bob  ${bob.id}  since .*, 1 ended game\n  ${id} .*Waiting for Ann.*\nCleo`),
    );
    expect(stdout).not.toContain(ended.id);

    const { players } = await host.json('admin players ANN --all');
    expect(players).toMatchObject([{ id: ann.id, endedGames: 1, games: { length: 3 } }]);
    expect(JSON.stringify(players)).not.toMatch(new RegExp(`${invite}|secret|hash|grid`, 'i'));
  });

  test('names a damaged game and goes on, and keeps a name from the terminal', async () => {
    const { host, local } = await aHost();
    const { table } = newContext(local.services);
    await table.put({ pk: 'game#broken', sk: 'game' });
    await table.put({
      pk: 'player#a',
      sk: 'player',
      data: { id: 'a', name: '\x1b[2J', createdAt: 0 },
    });
    const { code, stdout, stderr } = await host.lawns('admin players');
    expect([code, stderr]).toEqual([0, expect.stringContaining('game#broken')]);
    expect(stdout).toMatch(/^\ufffd\[2J {2}a/);
  });
});

test('unreadable items are named in sentences, and stop no task', async () => {
  const { host, local, file } = await aHost();
  const { ann, id } = await local.runningGame();
  const raw = new RawTable(local.database);
  const put = (pk, sk, more) =>
    raw.putIfAbsent({ pk: { S: pk }, sk: { S: sk }, format: { N: '1' }, ...more });
  await raw.delete({ pk: `game#${id}`, sk: 'game' });
  await put(`game#${id}`, 'game', { packed: { B: Buffer.from('honk') } });
  await put('player#empty', 'player');
  await put('player#nameless', 'player', { data: { M: { id: { S: 'nameless' } } } });
  await put('player#newer', 'player', { format: { N: '99' } });
  await put('thing#huge', 'thing', { size: { N: '9007199254740993.5' } });

  for (const task of ['players', 'links --all --yes', 'remove Ann --yes']) {
    const { code, stdout, stderr } = await host.lawns(`admin ${task}`);
    expect([code, stdout], stderr).toEqual([0, expect.stringContaining('Ann')]);
    for (const item of [`game#${id}`, 'player#empty', 'player#nameless', 'player#newer']) {
      expect(stderr).toContain(`Passed over ${item}, which cannot be read`);
    }
    expect(stderr).not.toMatch(/\.ts:|undefined|[{}]/);
  }
  expect((await ann.get('/me')).status).toBe(401);

  const { stdout, stderr } = await host.lawns(`admin backup ${file}`);
  expect(stdout).toContain(`(${(await local.items()).length} items)`);
  expect(stderr).toContain('from a newer version');
});

describe('lawns admin remove', () => {
  test('asks first, then locks the player out and leaves the opponent the game', async () => {
    const { host, local } = await aHost();
    const { ann, bob, path } = await local.runningGame();
    const declined = await host.lawns('admin remove ann', { tty: true, input: 'n\n' });
    expect(declined.stderr).toContain('1 unfinished game');
    expect((await host.lawns('admin remove ann')).code).toBe(2);
    expect((await ann.get('/me')).status).toBe(200);

    expect((await host.lawns('admin remove ann --yes')).stdout).toBe('Removed Ann.\n');
    expect((await ann.get('/me')).status).toBe(401);
    expect((await bob.get(path)).body.status).not.toBe('active');
    expect((await host.json('admin players')).players).toMatchObject([{ name: 'Bob' }]);
    expect((await host.lawns(`admin links ${ann.id}`)).code).toBe(4);
  });

  test('never guesses who is meant', async () => {
    const { host, local } = await aHost();
    const [first, second] = [await local.signUp('Ann'), await local.signUp('ann')];
    await local.signUp(first.id);
    const { code, stderr } = await host.lawns('admin remove Ann --yes');
    expect(code).toBe(2);
    for (const { id } of [first, second]) expect(stderr).toContain(id);
    expect((await host.lawns('admin remove An --yes')).code).toBe(4);
    expect(await host.json(`admin remove ${first.id} --yes`)).toEqual({
      id: first.id,
      name: 'Ann',
    });
  });
});

describe('lawns admin links', () => {
  test("replaces one player's link, and signs nobody out", async () => {
    const { host, local } = await aHost();
    const [ann, bob] = [await local.signUp('Ann'), await local.signUp('Bob')];
    const [annsOld, bobsOld] = [
      await ann.post('/me/sign-in-link'),
      await bob.post('/me/sign-in-link'),
    ];
    const { links } = await host.json('admin links Ann --url 192.168.1.20:3000');
    expect(links[0].url).toMatch('http://192.168.1.20:3000/sign-in#link=');
    expect((await signIn(local, links[0].url)).body.player.id).toBe(ann.id);
    expect((await signIn(local, annsOld.body.url)).status).toBe(401);
    expect((await signIn(local, bobsOld.body.url)).status).toBe(201);
    expect((await ann.get('/me')).status).toBe(200);
  });

  test('leads to where the local server runs, or last ran', async () => {
    const { host, local } = await aHost();
    await local.signUp('Ann');
    await local.close();
    const origin = async (env) =>
      new URL((await host.json('admin links Ann', { env })).links[0].url).origin;
    expect(await origin({ PORT: '4000' })).toBe('http://127.0.0.1:4000');

    const server = await startTestServer({ dataDir: host.env.LAWNS_DATA });
    expect(await origin().finally(server.close)).toBe(server.url);
    expect(await origin()).toBe(server.url);
    expect(await origin({ LAWNS_PUBLIC_URL: STACK_URL })).toBe(STACK_URL);
  });

  test("gives everyone a link to the stack's address", async () => {
    const [{ host }, stack] = [await aHost(), await aStack()];
    const players = [await stack.signUp('Ann'), await stack.signUp('Bob')];
    expect((await host.lawns('admin links --all --stack GameOfLawns')).stderr).toContain(
      'Add --yes',
    );
    const { stdout } = await host.lawns('admin links --all --yes --stack GameOfLawns');
    const urls = stdout.match(new RegExp(`${STACK_URL}\\S+`, 'g'));
    const answers = await Promise.all(urls.map((url) => signIn(stack, url)));
    expect(answers.map(({ body }) => body.player.id)).toEqual(players.map(({ id }) => id));
  });
});

test('lawns admin gives and takes the role of host, and its acts are in the log', async () => {
  const { host, local } = await aHost();
  const [ann, bob, cat] = await Promise.all(
    ['Ann', 'Bob', 'Cat'].map((name) => local.signUp(name)),
  );
  expect((await host.lawns('admin hosts')).stdout).toContain('There is no host');
  expect(await host.json('admin hosts ann')).toEqual({ hosts: [{ id: ann.id, name: 'Ann' }] });
  await bob.post('/host/claim', { link: (await host.json('admin host-link')).url });
  expect((await host.lawns('admin hosts Ann --drop')).stdout).toBe(`Bob  ${bob.id}\n`);
  expect((await ann.get('/host')).status).toBe(403);

  await bob.put(`/host/players/${cat.id}/suspension`, {});
  expect((await host.lawns('admin hosts Cat')).stderr).toContain('"Cat" is suspended');
  await host.lawns('admin links Ann');
  await host.lawns('admin remove Cat --yes');
  const { acts } = (await bob.get('/host/log')).body;
  const owners = acts.filter(({ host }) => !host).map(({ type }) => type);
  expect(owners).toEqual(['remove', 'sign-in-link', 'drop-host', 'add-host']);
});
