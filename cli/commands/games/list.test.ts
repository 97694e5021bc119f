import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aMatch, LAWN_CELLS, LAWNS, useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const server = useServer();

test('a whole game, from placing to its record', async () => {
  const { ann, bob, id } = await aMatch(server, { placed: false });
  await ann.json(['place', ann.file('yard.csv', `\ufeff${LAWNS.join(',')}\r\n`)]);
  await bob.json('place --random');
  const { stdout } = await bob.lawns('show');
  expect(stdout).toMatch(/Your yard +Ann's yard/);
  expect(stdout).toContain('Waiting for Ann, 3 days left.');

  expect((await ann.lawns(`export ${id}`)).code).toBe(5);
  const { lawns } = (await bob.json('show')).view.yards[1];
  for (const [first, last = first] of lawns.map((lawn) => lawn.split('-'))) {
    for (const letter of 'ABCDEFGHIJ') {
      if (letter < first[0] || letter > last[0]) continue;
      for (let row = +first.slice(1); row <= +last.slice(1); row++)
        await ann.json(`fire ${letter}${row}`);
    }
  }
  expect((await bob.lawns('wait')).stdout).toContain('Ann won (all eaten).');
  expect((await ann.lawns('games --all')).stdout).toMatch(/against Bob +You won/);
  await ann.json(['export', '-o', join(ann.home, 'game.json')]);
  const record = JSON.parse(readFileSync(join(ann.home, 'game.json'), 'utf8'));
  expect(record).toEqual(await ann.client.record(id));
});

test('lawns are placed from arguments or standard input, and a faulty yard changes nothing', async () => {
  const { ann, id } = await aMatch(server, { placed: false });
  const placed = async () => (await ann.client.getGame(id)).view.yards[0].lawns;
  await ann.json(['place', id, ...LAWNS]);
  expect((await ann.lawns(['place', ...LAWNS.slice(1)])).code).toBe(6);
  expect((await ann.lawns('place yard.txt')).stderr).toContain('no such file');
  expect(await placed()).toEqual(LAWNS);
  await ann.json(`place ${id.slice(0, 6)}`, { input: LAWNS.with(9, 'J10').join('\n') });
  expect(await placed()).toContain('J10');
});

test('shots are told in words, and each kind of refusal has its exit code', async () => {
  const { ann, bob, id } = await aMatch(server);
  expect((await ann.lawns('fire d 5')).stdout).toMatch(/^You fired at D5: Ate D5.\nYour turn/);
  expect((await ann.lawns(`fire ${id} K1`)).code).toBe(6);
  expect((await bob.lawns('fire A1')).code).toBe(5);
  expect((await ann.lawns('fire zzzz A1')).code).toBe(4);
  expect((await ann.lawns('move zz99 A1')).code).toBe(4);
  expect((await ann.lawns('move zzzz A1')).code).toBe(6);
  const again = await ann.lawns('fire D5 --json');
  expect(JSON.parse(again.stderr)).toMatchObject({ code: 'already-shot', result: 'ate' });
  const keyed = () => ann.json('fire A1 --idempotency-key k');
  expect([await keyed(), await keyed()]).toMatchObject([{ result: 'bite' }, { result: 'bite' }]);
  const { events } = await ann.json(['move', '{"type":"fire","cell":"J10"}']);
  expect(events).toMatchObject([{ cell: 'J10', result: 'missed' }]);
});

test('a command takes the one game that fits, and never guesses between two', async () => {
  const { ann, id } = await aMatch(server);
  const other = await ann.json('new');
  expect((await ann.json('fire J10')).game.id).toBe(id);
  expect((await ann.json('place --random')).id).toBe(other.id);
  const { code, stderr } = await ann.lawns('resign');
  expect(code).toBe(2);
  expect(stderr).toContain(id);
  expect(stderr).toContain(other.id);
  expect((await ann.lawns(['resign', ''])).stderr).toContain("not a game's id");
  expect((await aUser().json(['show', other.inviteUrl])).you).toBe(null);
  expect((await ann.json(`resign ${server.url}/games/${other.id}`)).status).toBe('cancelled');
});

test('new takes options, a clock and each type of opponent', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  expect(
    await ann.json('new --vs anyone -o first=1 --clock 12h --on-timeout forfeit'),
  ).toMatchObject({
    options: { first: 1 },
    clock: { secondsPerTurn: 43_200, onTimeout: 'forfeit' },
    seats: [{}, { type: 'anyone' }],
  });
  expect((await ann.json('new --kind lawns --vs me')).yourSeats).toEqual([0, 1]);
  expect((await ann.json('new --bot easy')).seats[1]).toMatchObject({ type: 'bot', level: 'easy' });
  const challenge = await ann.json(`new --vs player:${bob.id} --clock none`);
  expect(await bob.json(`join ${challenge.id}`)).toMatchObject({ status: 'active', clock: null });
  expect((await ann.lawns('new --vs Bob')).code).toBe(2);
  expect((await ann.lawns('new --bot genius')).stderr).toContain('easy');
});

test('a plan is kept, shown, filled, dropped, and fired on its turn', async () => {
  const { ann, bob } = await aMatch(server);
  await bob.json('plan b 7, J10');
  expect((await bob.lawns('plan')).stdout).toBe('Planned: B7 J10.\n');
  const { plan } = (await bob.json('plan --random --finish')).view;
  expect([plan.cells.length, plan.cells[1], plan.finish]).toEqual([20, 'J10', true]);
  expect((await bob.json('plan --clear')).view.plan).toBe(null);
  const { stdout } = await ann.lawns(['plan', '--finish', ...LAWN_CELLS.slice(-2), 'J10']);
  expect(stdout).toContain('You fired at J5: Ate J5.\nYou fired at J10: Missed.');
});

test('wait returns with the turn, or gives up', async () => {
  const { ann, bob, id } = await aMatch(server);
  expect((await bob.lawns('wait --timeout 0.05')).code).toBe(8);
  const waiting = bob.json('wait --timeout 60d');
  await ann.client.fire(id, 'J10');
  expect((await waiting).waitingFor).toEqual([1]);
});

test('a game for one is started with --alone, and given up is lost, not drawn', async () => {
  const { ann } = await aMatch(server, { placed: false });
  expect((await ann.lawns('new --alone')).stderr).toContain('for 2 players');
  const { id } = await ann.json('new --kind shapes --alone');
  await ann.client.resign(id);
  expect((await ann.lawns('games --all')).stdout).toMatch(/alone +You lost/);
});

test('games are listed by kind', async () => {
  const { json, lawns } = await aPlayer(server);
  await json('new');
  const { id } = await json('new --kind snakes');
  expect((await json('games --kind snakes')).games).toMatchObject([{ id }]);
  expect((await lawns('games -k mechs')).stdout).toContain('No unfinished games of mechs.');
  expect((await lawns('games -k chess')).stderr).toContain('There is no game "chess"');
});
