import { describe, expect, test } from 'vitest';
import { signUpCodeSha256 } from '../../../functions/players/sign-up-code.ts';
import { createClient } from '../../../shared/api/client/index.ts';
import { aMatch, useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const CUT_SHORT = 'This link was cut short. Copy all of it, or have it sent again.';

const server = useServer();
const aVisitor = () => aUser({ LAWNS_URL: server.url });

const escaped = (link) => link.replace('#', '%23').replace('=', '%3D');
const schemeless = (link) => link.replace('http://', '');

describe.each([
  ['escaped', escaped],
  ['without http://', schemeless],
  ['with all that, in brackets', (link) => `(${escaped(schemeless(link))}).`],
  ['without its server', (link) => link.replace(server.url, '')],
])('a link %s', (_how, mangle) => {
  test('seats a newcomer, and a program', async () => {
    const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
    const invitation = async () => mangle((await ann.client.createGame()).inviteUrl);
    expect((await aVisitor().json(['join', await invitation(), '--name', 'Cy'])).you).toBe(1);
    expect((await bob.client.join(await invitation())).you).toBe(1);
  });

  test.each(['sign-in-link', 'sign-in-code'])('from %s signs in', async (command) => {
    const ann = await aPlayer(server);
    const { url } = await ann.json(command);
    expect((await aVisitor().json(['login', mangle(url)])).player.id).toBe(ann.id);
  });
});

test('a code at the end of a sentence is no name', async () => {
  const { code, stderr } = await aVisitor().lawns('login K3X9-7QPM.');
  expect([code, stderr]).toEqual([3, expect.stringContaining('This code is wrong')]);
  const ann = await aPlayer(server);
  const typed = `"${(await ann.json('sign-in-code')).code}".`;
  expect((await aVisitor().json(['login', '--sign-in-code', typed])).player.id).toBe(ann.id);
});

test('a watch link shows the game, and makes no player for a seat that it cannot give', async () => {
  const ann = await aPlayer(server);
  const { id } = await ann.client.createGame();
  const link = escaped(schemeless((await ann.json('watch-link')).watchUrl));
  const visitor = aVisitor();
  expect((await visitor.json(['show', link])).id).toBe(id);
  expect((await visitor.lawns(['join', link, '--name', 'Cy'])).stderr).toContain(
    'only for watching',
  );
  expect((await visitor.lawns('whoami')).code).toBe(3);
});

describe('a link that was cut short', () => {
  test('says so in join and show, and makes no player', async () => {
    const { ann, bob } = await aMatch(server, { placed: false });
    const { inviteUrl, id } = await ann.client.createGame();
    const address = `${server.url}/games/${id}`;
    const visitor = aVisitor();
    const refused = { code: 4, stderr: `${CUT_SHORT}\n` };
    for (const link of [inviteUrl.slice(0, -1), `${address}%23inv`, address.slice(0, -3)]) {
      expect(await visitor.lawns(['join', link, '--name', 'Cy'])).toMatchObject(refused);
      expect(await bob.lawns(['join', link])).toMatchObject(refused);
      expect(await bob.lawns(['show', link])).toMatchObject(refused);
    }
    expect((await visitor.lawns('whoami')).code).toBe(3);
    expect((await bob.lawns(['join', address])).stderr).toContain('cut short before');
    expect((await ann.json(['show', inviteUrl.slice(0, -1)])).id).toBe(id);
  });

  test.each(['sign-in-link', 'sign-in-code'])('says so in login, from %s', async (command) => {
    const { url } = await (await aPlayer(server)).json(command);
    for (const link of [url.slice(0, -1), url.split('=')[0], schemeless(url.split('#')[0])]) {
      const { code, stderr } = await aVisitor().lawns(['login', link]);
      expect([code, stderr]).toEqual([3, `${CUT_SHORT}\n`]);
    }
    const body = { [command.replace('sign-in-', '')]: url.slice(0, -1) };
    await expect(createClient(server).request('POST /sign-in', { body })).rejects.toMatchObject({
      code: 'bad-sign-in',
      message: CUT_SHORT,
    });
  });

  describe('on a friends-only server', () => {
    const settings = { friendsOnly: true, signUpCodeSha256: signUpCodeSha256('open sesame') };
    const closed = useServer({ settings });

    test('says so, where the whole secret alone lets a newcomer in', async () => {
      const host = aUser({ LAWNS_URL: closed.url });
      await host.json(['login', 'Ann', '--code', 'open sesame']);
      const { inviteUrl, invite } = await host.json('new');
      const guest = aUser({ LAWNS_URL: closed.url });
      const { stderr } = await guest.lawns(['login', 'Bob', '--invite', inviteUrl.slice(0, -1)]);
      expect(stderr).toContain(CUT_SHORT);
      expect((await guest.json(['join', invite, '--name', 'Bob'])).you).toBe(1);
    });
  });
});
