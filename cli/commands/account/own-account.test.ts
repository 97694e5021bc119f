import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { aReceiver } from '../../../test/support/receiver.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const server = useServer({ settings: { loopbackReceivers: true } });
const aVisitor = () => aUser({ LAWNS_URL: server.url });

test.each([
  ['as printed', ({ code }) => [code]],
  ['as a link', ({ url }) => [url]],
  ['spelled loosely', ({ code }) => ['--sign-in-code', code.toLowerCase().replace('-', ' ')]],
])('a short code signs in once, %s', async (_, wordsFor) => {
  const ann = await aPlayer(server);
  const login = ['login', ...wordsFor(await ann.json('sign-in-code'))];
  expect((await aVisitor().json(login)).player.id).toBe(ann.id);
  expect((await aVisitor().lawns(login)).code).toBe(3);
});

test('a double name is no code, and a name can be changed', async () => {
  const { json, lawns } = aVisitor();
  expect((await json('login Mary-Jane')).player.name).toBe('Mary-Jane');
  expect((await lawns('rename Mother Goose')).stdout).toBe('You are now Mother Goose.\n');
  expect((await json('whoami')).player.name).toBe('Mother Goose');
});

test('a holiday is taken in whole days, and ended early', async () => {
  const { json, lawns } = await aPlayer(server);
  for (const days of ['0', '1.5', '12h', 'long'])
    expect((await lawns(['holiday', days])).code).toBe(2);
  expect((await lawns('holiday 31')).code).toBe(6);
  expect((await lawns('holiday')).stdout).toBe('Not on holiday. Days left to take: 30.\n');
  expect((await lawns('holiday 1 week')).stdout).toMatch(/^On holiday until .* 23\.\n$/);
  expect((await json('holiday --end')).holiday).toEqual({ until: null, daysLeft: 29 });
});

test('a receiver is added, tested, switched off and on, and removed', async () => {
  const { json, lawns } = await aPlayer(server);
  const receiver = await aReceiver();
  const { secret } = await json(['notices', 'add', receiver.url, '--name', 'My hook']);
  expect((await lawns('notices test my hook')).stdout).toBe('Delivered to My hook.\n');
  const [{ text, headers }] = receiver.got;
  expect(new Webhook(secret).verify(text, headers)).toMatchObject({ type: 'test' });

  receiver.status = 500;
  expect(await lawns('notices test My hook')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('500'),
  });
  await json('notices off My hook');
  expect((await lawns('notices')).stdout).toContain('switched off');
  expect((await json('notices on My hook')).enabled).toBe(true);
  await json('notices remove My hook');
  expect(await json('notices list')).toEqual({ receivers: [] });
  expect((await lawns('notices remove My hook')).code).toBe(4);
});

test('all pages of your data go into one file', async () => {
  const { json, client, home, id } = await aPlayer(server);
  for (let made = 0; made <= LIMITS.historyPage; made++) await client.createGame();
  await json(['download-data', '-o', join(home, 'mine.json')]);
  const { account, games } = JSON.parse(readFileSync(join(home, 'mine.json'), 'utf8'));
  expect([account.id, games.length]).toEqual([id, LIMITS.historyPage + 1]);
});

test("deleting an account asks first, and forgets no other player's token", async () => {
  const { json, lawns } = aVisitor();
  const { player } = await json('login Ann');
  const bob = await aPlayer(server, 'Bob');
  await json('delete-account --yes', { env: { LAWNS_TOKEN: bob.token } });
  expect((await bob.lawns('whoami')).code).toBe(3);

  expect((await lawns('delete-account')).stderr).toContain('Add --yes');
  expect((await lawns('delete-account', { tty: true, input: 'n\n' })).code).toBe(1);
  expect((await json('whoami')).player.id).toBe(player.id);
  expect((await lawns('delete-account', { tty: true, input: 'y\n' })).stdout).toBe(
    'Deleted Ann.\n',
  );
  expect((await lawns('whoami')).stderr).toContain('not signed in');
});

test("adding a topic on ntfy.sh, and no other receiver, warns of that server's limit", async () => {
  const { lawns } = await aPlayer(server);
  expect((await lawns('notices add ntfy.sh/geese')).stderr).toContain('250 messages a day');
  expect((await lawns('notices add https://ntfy.example.com/geese')).stderr).toBe('');
});

test('a receiver gets the notices that are chosen for it', async () => {
  const { lawns, json } = await aPlayer(server, 'Ann');
  const added = await json('notices add https://example.com/hook --only Reminder,turn');
  expect(added.notices).toEqual(['turn', 'reminder']);
  expect((await lawns('notices')).stdout).toContain('on, only turn, reminder');
  expect((await lawns('notices choose webhook --only turns')).stderr).toContain('Write some of');
  expect((await json('notices choose webhook --except chat')).notices).toHaveLength(7);
  expect((await lawns('notices choose webhook --all')).stdout).toContain('every notice');
});
