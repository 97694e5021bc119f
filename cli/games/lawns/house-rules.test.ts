import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/games.ts';
import { aPlayer, aUser } from '../../testing/user.ts';

const server = useServer();
const EXAMPLE = [
  '--',
  'python3',
  fileURLToPath(new URL('../../../examples/strategy.py', import.meta.url)),
];

/** Ann challenges Bob under these flags and shoots first. Both place these lawns. */
async function aGame(flags, lawns) {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  await ann.json(`challenge ${bob.id} -o first=0 -o hints=true ${flags}`);
  await bob.json('accept');
  for (const player of [ann, bob]) await player.json(`place ${lawns}`);
  return { ann, bob };
}

const said = async (user, command, options) => {
  const { code, stdout, stderr } = await user.lawns(command, options);
  expect(code, stderr).toBe(0);
  return stdout;
};

test('flags choose the rules, which are told to whoever starts, lists or joins the game', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  const { options } = await ann.json('new --preset classic --size 12x8 --lawns 6,2 --salvo 3');
  expect(options).toMatchObject({
    width: 12,
    height: 8,
    lawns: [6, 2],
    touching: 'allowed',
    turn: 'salvo',
    salvo: 3,
  });
  const started = await said(ann, 'new --vs anyone --preset quick --race');
  expect(started).toContain('(quick): a yard of 7x7, with lawns of 3 2 2 1 1.');
  const [, id] = /(\S+) +lawns \(quick, race\) .* a run/.exec(await said(bob, 'lobby'));
  expect(await said(bob, `join ${id}`)).toContain('Fewer turns win');
  expect(await said(ann, 'games')).toContain('lawns (house rules, 12x8)');
  expect((await bob.json('new')).options).not.toHaveProperty('width');
  expect(await said(bob, 'new --preset goose')).not.toContain('rules');
});

test.each([
  ['new --preset salvo --race', 6, /salvo/i],
  ['new --size 6', 6, /6 . 6/],
  ['new --size 16', 6, /width.*15/],
  ['new --size big', 2, /12x8/],
  ['new --lawns 3,x', 2, /5,4,3,3,2/],
  ['new --salvo 3 --turn one-shot', 2, /not both/],
  ['new --kind snakes --race', 2, /belong to lawns/],
  ['check A1 --lawns 7', 2, /lawns.*6/],
  ['check A1 --size 6', 6, /6 . 6/],
  ['arena --preset salvo --race', 6, /salvo/i],
])('%s is refused', async (command, code, words) => {
  const ann = await aPlayer(server);
  expect(await ann.lawns(command)).toMatchObject({ code, stderr: expect.stringMatching(words) });
  expect((await ann.json('games')).games).toEqual([]);
});

test('salvos are fired, planned, hinted at and reviewed on the largest yard', async () => {
  const { ann, bob } = await aGame('--preset salvo --size 15 --lawns 2,2,1', 'N15-O15 N14-O14 A1');
  expect(await said(ann, 'show')).toMatch(/N O +A B[^]+\n15 [^]+Fire a salvo of 3 shots/);
  expect(await said(ann, 'hint')).toMatch(/^Try: salvo( [A-O]\d+){3}\n/);
  for (const cells of ['A1', 'A1 A1 A2', 'A1 A2 P1', 'A1 A2 A3 A4']) {
    expect((await ann.lawns(`fire ${cells}`)).code).toBe(6);
  }
  expect(await said(bob, 'plan O1')).toContain('Planned: O1. Too few for a salvo of 3.');
  await bob.json('plan O1 O2');
  expect(await said(ann, 'fire n 15, O15 B2')).toContain(
    'O15: Ate N15-O15.\nYou fired at B2: Missed.\nBob fired a salvo of 2 shots.',
  );
  const shown = await said(ann, 'play');
  expect(shown).toContain("Bob's yard, eaten: N15-O15\n");
  expect(shown).toContain('You fired a salvo of 3 shots.');
  expect(await said(ann, 'move salvo A1 N14 O14')).toContain('You won');
  expect(await said(bob, 'review')).toContain('Ann fired at N15 (Bite) O15 (Ate N15-O15) B2.');
});

test('a typed salvo takes a surely empty cell only if the player insists', async () => {
  const { ann, bob } = await aGame('--size 6 --lawns 1,1 --salvo 2', 'A1 F6');
  await ann.json('fire A1 D1');
  await bob.json('fire D1 D2');
  const { stdout, stderr } = await ann.lawns('play', { input: 'A2 F6\nA2! F6' });
  expect(stderr).toContain('A2 is surely empty');
  expect(stdout).toMatch(/Type 2 cells \(B6[^]+You won/);
});

test('a race is shot in one sitting each, and the second meets the first turn by turn', async () => {
  const { ann, bob } = await aGame('--race --size 6 --lawns 2', 'A1-B1');
  const run = await said(ann, 'play', { input: 'F1\nF2\nF3\nA1' });
  expect(run).toContain('Turn 4 of your run.');
  expect(await said(ann, 'fire B1')).toMatch(/Waiting for Bob.* You cleared the yard in 4 turns/);
  expect((await ann.lawns('fire C1')).code).toBe(5);
  expect((await ann.lawns('wait --timeout 0.05')).code).toBe(8);
  expect(await said(bob, 'wait')).toContain('Turn 1 of your run. Ann has finished.');
  const answer = await said(bob, 'fire E1');
  expect(answer).toContain('Ann fired at F2');
  expect(answer).not.toContain('F3');
  expect(await said(bob, 'plan E2 A1 B1')).toContain('Paused after a Bite.');
  expect(await said(bob, 'fire B1')).toContain('You won');
  const file = ann.file('game.json', JSON.stringify(await ann.json('export')));
  expect(await said(aUser(), ['review', '-f', file])).toMatch(
    /^House rules[^]+Ann fired at F2.*\n.*Bob fired at E2/,
  );
});

test('check reads a yard under house rules, and reads its own output again', async () => {
  const user = aUser();
  const rules = '--size 7x6 --lawns 3,2 --touching allowed';
  const check = (input) => user.lawns(`check ${rules}`, { input });
  const drawn = await check('A6-C6 D6-E6');
  expect(drawn.stdout).toContain(' 6 # # # # # . .\n');
  expect(await check(drawn.stdout)).toEqual(drawn);
  expect(await check(JSON.stringify(await user.json(`check ${rules} A6-C6 D6-E6`)))).toEqual(drawn);
  const gridAlone = await check(drawn.stdout.split('\n\n')[0]);
  expect(gridAlone).toMatchObject({ code: 6, stderr: expect.stringContaining('list') });
  expect((await user.lawns('check A6-C6 D6-E6')).code).toBe(6);
});

test('a bot declines house rules, or leaves them alone and says so, until it is told to play them', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  const seated = await ann.json('new --bot easy --size 6 --lawns 3,2 --salvo 7');
  const challenge = () => bob.json(`challenge ${ann.id} --race --size 6 --lawns 2`);
  const declined = await challenge();
  const wary = await ann.lawns(['bot', '--once', '--accept', '--json', ...EXAMPLE]);
  expect(wary.code).toBe(0);
  expect(JSON.parse(wary.stderr)).toMatchObject({ code: 'house-rules', game: seated.id });
  expect(JSON.parse(wary.stdout)).toMatchObject({ declined: true, reason: 'rules' });
  expect((await bob.client.getGame(declined.id)).declineReason).toBe('rules');

  const race = await challenge();
  await bob.json('place A1-B1');
  await said(ann, ['bot', '--once', '--accept', '--any-rules', ...EXAMPLE]);
  expect((await ann.client.getGame(seated.id)).ending).toEqual({ reason: 'all-eaten' });
  expect((await ann.client.getGame(race.id)).view.yards[0].uneaten).toEqual([]);
});

test.each(['--preset salvo', '--preset quick --race', '--size 15x6 --touching corners'])(
  'the example strategy plays in the arena with %s',
  async (flags) => {
    const { options, tables } = await aUser().json([
      ...`arena easy -n 2 ${flags}`.split(' '),
      ...EXAMPLE,
    ]);
    expect(options).toHaveProperty('touching');
    expect(tables[0].contestants).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
  },
);
