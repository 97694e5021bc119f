import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aReceiver } from '../../../test/support/receiver.ts';
import { useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const server = useServer({ settings: { loopbackReceivers: true } });

async function aLeague(names, flags = '') {
  const players = await Promise.all(names.map((name) => aPlayer(server, name)));
  const league = await players[0].json(`league new The office ${flags}`.trim());
  for (const { client } of players.slice(1)) await client.joinLeague(league.inviteUrl);
  async function beat(winner, loser) {
    const { games } = await winner.client.getLeague(league.id);
    const isTheirs = (game) => [winner, loser].every(({ id }) => game.players.includes(id));
    await loser.client.resign(games.findLast(isTheirs).id);
  }
  return { ...league, players, beat };
}

test('a round robin, from its invitation to its spreadsheet and its next season', async () => {
  const { id, inviteUrl, watchUrl, players, beat } = await aLeague(['Ann', '=Bob'], '--total 2d');
  const [ann, bob] = players;
  expect((await ann.lawns('league invite')).stdout).toBe(`${inviteUrl}\n`);
  expect(await ann.lawns('league start')).toMatchObject({ code: 5 });

  const cat = aUser();
  const joining = cat.start(['join', inviteUrl.replace('#', '%23')], { tty: true });
  await joining.sees('Ann invites you to the league "The office". What is your name?');
  joining.type('Cat');
  expect((await joining.done).stdout).toContain('2 days a run and 2 days a game');
  expect((await bob.lawns('league start the office')).stderr).toContain('organiser');
  await ann.json('league start');

  await beat(bob, ann);
  const { stdout } = await aUser().lawns(['league', 'show', watchUrl]);
  expect(stdout).toMatch(/#1 +1\. +=Bob +1 +1 +0 +#1 x 1 \.\n#2 +2\. +Ann +0 +1 +0 +0 +#2 0 x \./);
  expect(stdout).toMatch(/Waiting for\n +Cat +2 games +(2 days|48 hours) left/);
  expect((await ann.lawns('league extend 1d cat =bob')).stdout).toMatch(/Gave 1 day more in .*Cat/);
  expect((await ann.lawns('league replay Ann =Bob')).stdout).toContain('They play again in game');
  expect((await bob.lawns('league show --games')).stdout).toMatch(/voided[^]*in play\n$/);
  await ann.json('league nudge');
  await cat.json('league withdraw');
  await beat(bob, ann);
  expect((await bob.lawns('league')).stdout).toMatch(/The office .* finished, your place: 1\n$/);

  const file = join(ann.home, 'table.csv');
  await ann.json(['league', 'csv', id.slice(0, 5), '-o', file]);
  expect(readFileSync(file, 'utf8')).toContain(`1,"'=Bob",2,`);
  expect((await ann.lawns('league csv')).stdout).toBe(readFileSync(file, 'utf8'));

  const next = await ann.json('league next-season');
  expect((await ann.json('league next-season')).id).toBe(next.id);
  expect((await bob.json('league show The office')).id).toBe(next.id);
});

test('a knockout is drawn as a bracket, and a person is asked before what cannot be undone', async () => {
  const { players, beat } = await aLeague(['Ann', 'Bob', 'Cat', 'Dan', 'Eve'], '--format knockout');
  const [ann, bob, cat] = players;
  await ann.json('league start');
  expect(await ann.lawns('league cancel', { tty: true, input: 'n\n' })).toMatchObject({ code: 1 });
  await ann.json('league remove dan');
  await beat(cat, bob);
  const { stdout } = await bob.lawns('league show');
  expect(stdout).toMatch(
    /Ann \[1\] v - +Ann goes on \(bye\)\n +Dan \[4\] v Eve \[5\] +Eve goes on/,
  );
  expect(stdout).toMatch(/Ann \[1\] v Eve \[5\] +in play: \w+\n[^]*Final\n +\? v Cat \[3\]/);
  expect((await ann.lawns('league void Ann Bob')).stderr).toContain('have no game');
  await ann.json('league void Eve Ann');
  await ann.json('league rename The cup');
  expect((await ann.lawns('league cancel')).stdout).toBe('Cancelled The cup.\n');
});

test('a wrong link or an unclear name is explained, and makes no player', async () => {
  const { id, invite, inviteUrl, watchUrl, players } = await aLeague(['Ann', 'Bob', 'B\u200bob']);
  const [ann] = players;
  const newcomer = aUser();
  const joinBy = async (link) => (await newcomer.lawns(['join', link, '--name', 'Eve'])).stderr;
  expect(await joinBy(watchUrl)).toContain('only for watching');
  expect(await joinBy(inviteUrl.slice(0, -5))).toContain('cut short');
  expect(await joinBy(inviteUrl.split('#')[0])).toContain('whole invitation');
  expect((await ann.lawns(['show', inviteUrl])).stderr).toContain('lawns league show');
  expect((await ann.lawns('league remove Bob')).stderr).toContain('Several players fit');
  expect((await (await aPlayer(server, 'Dan')).json(['join', invite])).id).toBe(id);

  await ann.json('league new Another');
  expect(await ann.lawns('league cancel')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('2 leagues fit'),
  });
  await ann.json(['league', 'start', id]);
  expect(await joinBy(inviteUrl)).toContain('takes no more players');
  expect((await newcomer.lawns(['whoami', '--url', server.url])).code).toBe(3);
});

test("the organiser sets up the team's chat", async () => {
  const [ann] = (await aLeague(['Ann'])).players;
  const chat = await aReceiver();
  expect((await ann.lawns('league chat')).stdout).toContain('has no chat');
  expect((await ann.lawns(['league', 'chat', 'set', chat.url])).stdout).toContain('whsec_');
  expect((await ann.lawns('league chat test')).stdout).toBe('Delivered to Webhook.\n');
  expect(chat.got).toHaveLength(1);
  await ann.json('league chat off');
  expect((await ann.lawns('league chat')).stdout).toMatch(/^Webhook at .*: switched off\n$/);
  await ann.json('league chat remove');
  expect(await ann.json('league chat')).toEqual({ receiver: null });
});
