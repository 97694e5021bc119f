import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { signUpCodeSha256 } from '../../../functions/players/sign-up-code.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const server = useServer();
const aVisitor = () => aUser({ LAWNS_URL: server.url });

test('login remembers the server and the token, for this user alone', async () => {
  const { json, env } = aUser();
  const { player } = await json(`login Mother Goose --url ${server.url}`);
  expect(await json('whoami')).toMatchObject({
    url: server.url,
    player: { ...player, name: 'Mother Goose' },
  });
  expect(statSync(join(env.LAWNS_CONFIG, 'credentials.json')).mode & 0o077).toBe(0);
  expect(statSync(env.LAWNS_CONFIG).mode & 0o077).toBe(0);
});

test('a token or a sign-in link makes you the same player elsewhere', async () => {
  const ann = await aPlayer(server);
  const { url } = await ann.json('sign-in-link');
  expect((await aUser().json(['login', `<${url}>`])).player.id).toBe(ann.id);
  const input = `${ann.token}\r\n`;
  expect((await aVisitor().json('login --token -', { input })).player.id).toBe(ann.id);
  const visitor = aVisitor();
  expect((await visitor.lawns('login --token wrong')).code).toBe(3);
  expect((await visitor.lawns('whoami')).stderr).toContain('not signed in');
});

test('neither login nor logout loses a player without asking', async () => {
  const { json, lawns } = aVisitor();
  const { player, token } = await json('login Ann');
  expect((await json('login Ann')).player).toMatchObject(player);
  expect((await lawns('login Bob')).stderr).toContain('Add --yes');
  expect((await lawns('logout', { tty: true, input: 'n\n' })).code).toBe(1);
  expect((await json('whoami')).player).toMatchObject(player);

  expect((await lawns('logout --yes')).code).toBe(0);
  expect((await lawns('whoami')).code).toBe(3);
  expect((await lawns('whoami', { env: { LAWNS_TOKEN: token } })).code).toBe(3);
});

test('a token that cannot be saved is shown', async () => {
  const { lawns, file } = aVisitor();
  const { stderr } = await lawns('login Ann', { env: { LAWNS_CONFIG: file('not-a-folder', '') } });
  const [, LAWNS_TOKEN] = /LAWNS_TOKEN=(\S+)/.exec(stderr);
  expect((await lawns('whoami', { env: { LAWNS_TOKEN } })).stdout).toContain('Ann');
});

test.each([
  ['{"tokens": {', 'it is cut off at line 1'],
  [
    '{\n"tokens": {"https://a.test": lawns_secret, "https://b.test": ""}}',
    'it is not valid JSON at line 2',
  ],
  ['', 'it is empty'],
  ['[]', 'it has no "tokens"'],
  ['{"url": 3000, "tokens": {}}', 'its "url" is not text'],
  ['{"tokens": {"https://a.test": {}}}', 'one of its "tokens" is not text'],
])('the credentials file %j is refused, and not written over', async (content, why) => {
  const { lawns, file, home } = aVisitor();
  const path = file('credentials.json', content);
  const { code, stderr } = await lawns('login Ann', { env: { LAWNS_CONFIG: home } });
  expect([code, statSync(path).size]).toEqual([1, content.length]);
  expect(stderr).toContain(`${path} cannot be read: ${why}. Repair it`);
});

test('tokens are made, renamed, listed and revoked', async () => {
  const { json, lawns, token } = await aPlayer(server);
  const env = { LAWNS_TOKEN: (await lawns('token create cron bot')).stdout };
  expect((await lawns('whoami', { env })).code).toBe(0);
  const { id } = await json(['token', 'rename', 'cron bot', 'old', 'bot']);
  expect((await lawns('token')).stdout).toMatch(new RegExp(`${id} +old bot`));
  expect((await lawns(`token revoke ${id}`, { env })).stderr).toContain('in use here');
  await json(`token revoke ${id.slice(0, 8)}`);
  expect((await lawns('whoami', { env })).code).toBe(3);
  expect((await lawns(`token revoke ${token}`)).code).toBe(4);
});

test('a token with fewer scopes is listed so, is held to them, and can log in and out', async () => {
  const ann = await aPlayer(server);
  const { token } = await ann.json('token create --scopes play,read cron bot');
  expect((await ann.lawns('token')).stdout).toMatch(/in use here\n.*cron bot.* only read,play\n/);
  expect((await ann.lawns('token create --scopes read,host')).code).toBe(2);

  const { json, lawns } = aVisitor();
  await json(`login --token ${token}`);
  await json('new');
  const refused = await lawns('sign-in-link');
  expect([refused.code, refused.stderr]).toEqual([3, expect.stringContaining('scope account')]);
  await json('logout');
  expect((await ann.json('token')).tokens).toHaveLength(1);
});

describe('join, as a first command', () => {
  test('asks for a name, and leaves the newcomer ready to play', async () => {
    const { inviteUrl, id } = await (await aPlayer(server, 'Ann')).json('new');
    const { start, json } = aUser();
    const joining = start(['join', inviteUrl], { tty: true });
    await joining.sees('Ann invites you to a game. What is your name?');
    joining.type('Bob');
    expect((await joining.done).stdout).toContain(`lawns play ${id}`);
    expect(await json('show')).toMatchObject({ id, you: 1 });

    const late = aVisitor();
    expect((await late.lawns(['join', inviteUrl, '--name', 'Eve'])).stderr).toContain(
      'no longer open',
    );
    expect((await late.lawns('whoami')).code).toBe(3);
  });
});

describe('on a friends-only server', () => {
  const settings = { friendsOnly: true, signUpCodeSha256: signUpCodeSha256('open sesame') };
  const closed = useServer({ settings });

  test('a newcomer needs the code or an invitation', async () => {
    const host = aUser({ LAWNS_URL: closed.url });
    expect((await host.lawns('login Ann')).code).toBe(3);
    await host.json(['login', 'Ann', '--code', 'open sesame']);
    const { inviteUrl } = await host.json('new');
    expect((await aUser().json(`login Bob --invite ${inviteUrl}`)).url).toBe(closed.url);

    // Eve's token is for the other server, so it is not sent here: she is a newcomer.
    const eve = await aPlayer(server, 'Eve');
    expect((await eve.lawns(['join', inviteUrl])).stderr).toContain('Add --name');
    expect((await eve.json(['join', inviteUrl, '--name', 'Eve'])).you).toBe(1);
  });

  test('a sign-in here does not turn LAWNS_TOKEN toward it', async () => {
    const { json } = aUser();
    const { token } = await json(`login Ann --url ${server.url}`);
    const env = { LAWNS_TOKEN: token };
    await json(['login', 'Bob', '--url', closed.url, '--code', 'open sesame'], { env });
    expect((await json('whoami', { env })).url).toBe(server.url);
  });
});
