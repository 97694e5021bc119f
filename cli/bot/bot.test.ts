import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { aMatch, LAWN_CELLS, useServer } from '../testing/games.ts';
import { aPlayer, aUser, MAIN } from '../testing/user.ts';

const server = useServer();
const EXAMPLE = fileURLToPath(new URL('../../examples/strategy.py', import.meta.url));

/** A strategy in JavaScript, which has `turn` and `say`. */
const strategy = (body) => [
  '--',
  process.execPath,
  '-e',
  `const say = (move) => console.log(JSON.stringify(move));
   require('readline').createInterface(process.stdin).on('line', (line) => {
     const turn = JSON.parse(line); ${body} })`,
];
const NEXT_LAWN = `say({ type: 'fire', cell: ${JSON.stringify(LAWN_CELLS)}[
  turn.events.filter((event) => event.type === 'shot' && event.seat === turn.seat).length] })`;

test("the example's crontab line plays a whole game against the computer", async () => {
  const ann = await aPlayer(server);
  const { id } = await ann.json('new --bot easy');
  const [line, command] = /^\*\/5 \* \* \* \* (.+)$/m.exec(readFileSync(EXAMPLE, 'utf8'));
  expect(readFileSync(new URL('../../docs/bots.md', import.meta.url), 'utf8')).toContain(line);
  copyFileSync(EXAMPLE, join(ann.home, 'strategy.py'));
  ann.file('lawns', `#!/bin/sh\nexec '${process.execPath}' --import tsx '${MAIN}' "$@"`, {
    mode: 0o755,
  });
  const env = { ...process.env, ...ann.env, HOME: ann.home, PATH: `${ann.home}:${ann.env.PATH}` };
  const [code] = await once(spawn('sh', ['-c', command], { env }), 'close');
  const log = readFileSync(join(ann.home, 'lawns-bot.log'), 'utf8');
  expect(code, log).toBe(0);
  expect(log).toContain('won (all eaten)');
  expect((await ann.client.getGame(id)).status).toBe('finished');
});

test('runs that overlap make each move once, from the position that it was chosen for', async () => {
  const { ann, id } = await aMatch(server);
  const runs = await Promise.all(
    [1, 2, 3].map(() => ann.lawns(['bot', '--once', '--json', ...strategy(NEXT_LAWN)])),
  );
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(3).fill([0, '']));
  const made = runs.flatMap(({ stdout }) => stdout.split('\n').filter(Boolean).map(JSON.parse));
  expect(made.map(({ move }) => move.cell).sort()).toEqual(LAWN_CELLS.toSorted());
  expect((await ann.client.getGame(id)).winners).toEqual([0]);
});

test('with --accept it takes a challenge and a rematch, and without it neither', async () => {
  const [ann, bob] = [await aPlayer(server, 'Ann'), await aPlayer(server, 'Bob')];
  const places = strategy(
    "say(turn.view.phase === 'placing' ? { type: 'place', random: true } : null)",
  );
  const { id } = await bob.json(['challenge', ann.id]);
  await ann.lawns(['bot', '--once', ...places]);
  expect((await bob.client.getGame(id)).status).toBe('waiting');

  const { stdout } = await ann.lawns(['bot', '--once', '--accept', ...places]);
  expect(stdout).toContain('Accepted a challenge to play against Bob');
  expect(await bob.client.getGame(id)).toMatchObject({ status: 'active', waitingFor: [0] });
  await bob.client.resign(id);
  const rematch = await bob.json(['rematch', id]);
  await ann.lawns(['bot', '--once', '--accept', ...places]);
  expect((await bob.client.getGame(rematch.id)).status).toBe('active');
});

const PLACES = "say(turn.view.phase === 'placing' ? { type: 'place', random: true } : null)";

async function aChallenged() {
  const [robo, bob] = [await aPlayer(server, 'Robo'), await aPlayer(server, 'Bob')];
  const opponents = [{ type: 'player', id: robo.id }];
  const challenge = async (game?) => (await bob.client.createGame({ opponents, ...game })).id;
  async function answerTo(id) {
    const { status, declineReason } = await bob.client.getGame(id);
    return declineReason ?? status;
  }
  return { robo, bob, challenge, answerTo };
}

test.each([
  ['passes over other kinds', PLACES, ['active', 'kind']],
  ['crashes on them', `turn.view.yards.length; ${PLACES}`, ['active', 'kind']],
  [
    'plays only listed moves',
    'say(turn.kind === "mechs" ? turn.moves[0] : null)',
    ['kind', 'active'],
  ],
  ['needs a real game', `if (turn.game === 'trial') say(null); else ${PLACES}`, ['active', 'kind']],
])('a strategy that %s takes only the kinds that it can play', async (_, body, answers) => {
  const { robo, challenge, answerTo } = await aChallenged();
  const ids = [await challenge(), await challenge({ kind: 'mechs' })];
  const { code } = await robo.lawns(['bot', '--once', '--accept', ...strategy(body)]);
  expect(code).toBe(0);
  expect(await Promise.all(ids.map(answerTo))).toEqual(answers);
});

test('the example takes Lawns, and declines a five-minute game of Mechs', async () => {
  const { robo, challenge, answerTo } = await aChallenged();
  const ids = [
    await challenge(),
    await challenge({ kind: 'mechs', clock: { secondsPerTurn: 300 } }),
  ];
  await robo.lawns(['bot', '--once', '--accept', '--', 'python3', EXAMPLE]);
  expect(await Promise.all(ids.map(answerTo))).toEqual(['active', 'kind']);
});

test('the lobby shows what a bot accepts, and the challenger sees why it declined', async () => {
  const { robo, bob, challenge, answerTo } = await aChallenged();
  const fast = await challenge({ clock: { secondsPerTurn: 300 } });
  const quick = await challenge({ options: { preset: 'quick' } });
  const rated = await challenge({ rated: true });
  const flags = 'bot --once --lobby --rules quick --min-clock 1h --only unrated'.split(' ');
  const { stdout } = await robo.lawns([...flags, ...strategy(PLACES)]);
  expect(stdout).toContain(`${fast}: Declined lawns from Bob.`);
  expect([await answerTo(quick), await answerTo(rated)]).toEqual(['active', 'rated']);
  expect((await bob.lawns(['show', fast])).stdout).toContain('Reason: “I need more time.”');
  expect((await bob.lawns('lobby')).stdout).toContain(
    `${robo.id}  Robo  lawns; house rules: quick; at least 1 hour a turn; unrated only`,
  );

  const later = await challenge();
  await robo.json(['decline', later, '--reason', 'later']);
  expect(await answerTo(later)).toBe('later');
});

test('it plays a race that it has a seat in, whatever its terms, and is told its deadline', async () => {
  const { robo, bob, challenge } = await aChallenged();
  const id = await challenge({ options: { pace: 'race' }, clock: { secondsPerTurn: 300 } });
  const other = await robo.json('new --kind snakes');
  const { seats } = await robo.client.join(id);
  await bob.client.join(other.inviteUrl);
  const tells = strategy(`console.error(turn.deadline, turn.timeout); ${PLACES}`);
  const flags = 'bot --once --accept --kinds lawns --min-clock 1d --timeout 1m'.split(' ');
  const { stderr } = await robo.lawns([...flags, ...tells]);
  expect(stderr).toContain(`${seats[1].deadline} 60`);
  expect(stderr).toContain(`${other.id}: Left alone, because snakes is not among its kinds`);
  expect((await robo.client.getGame(id)).waitingFor).toEqual([0]);
});

test.each([
  ['--kinds chess', 'There is no game "chess"'],
  ['--kinds lawns --rules fast', 'Choose quick, classic, salvo or own'],
  ['--accept --min-clock 2d --max-clock 1d', 'no game would do'],
  ['--min-clock 1h', 'Add --accept'],
])('%s is refused', async (flags, why) => {
  const { code, stderr } = await aUser().lawns(`bot ${flags} -- nothing`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(why)]);
});

test.each([
  ['crashes', 'console.error("oops"); process.exit(3)', /oops[^]*ended \(exit code 3\)/],
  ['prints words', 'console.log("thinking")', /printed "thinking", which is not a move/],
  ['floods', 'setInterval(() => process.stdout.write("x".repeat(1e5)))', /not a move/],
  ['breaks the rules', 'say({ type: "fire", cell: "K1" })', /refused. K1 is off the yard/],
  ['invents a move', 'say({ type: "resign" })', /"resign"} was refused/],
  ['gets nowhere', 'say({ type: "plan", cells: [] })', /changed nothing/],
  ['hangs', 'for (;;);', /no answer in 1 second/, '1'],
])(
  'a strategy that %s is told so, and forfeits nothing',
  async (_, body, message, timeout = '60') => {
    const { ann, id } = await aMatch(server);
    const before = await ann.client.getGame(id);
    const { code, stderr } = await ann.lawns([
      'bot',
      '--once',
      '--timeout',
      timeout,
      ...strategy(body),
    ]);
    expect(stderr).toMatch(message);
    expect(code).toBe(9);
    expect(await ann.client.getGame(id)).toEqual(before);
  },
);

test('a crash in one game leaves the others playing, and null passes one over', async () => {
  const { ann, id } = await aMatch(server);
  const [crashing, passed] = [await ann.json('new'), await ann.json('new')];
  const body = `if (turn.game === '${crashing.id}') process.exit(1);
    if (turn.game === '${passed.id}') say(null); else ${NEXT_LAWN}`;
  const { stderr } = await ann.lawns(['bot', '--once', '--json', ...strategy(body)]);
  expect(JSON.parse(stderr.trim().split('\n').at(-1)).games).toEqual([crashing.id]);
  expect((await ann.client.getGame(id)).winners).toEqual([0]);
});

test('a missing program is named, and ends even a bot that would keep playing', async () => {
  const { ann } = await aMatch(server);
  const { code, stderr } = await ann.lawns(['bot', '--', join(ann.home, 'nothing')]);
  expect(code).toBe(9);
  expect(stderr).toContain('nothing cannot start: there is no such program');
});

test('without --once it answers each turn until stopped, even if the strategy exits each time', async () => {
  const { ann, bob, id } = await aMatch(server);
  const answerOnce = `read turn; case $turn in *A9*) c=B9;; *) c=A9;; esac; echo '{"type":"fire","cell":"'$c'"}'`;
  const running = bob.start(['bot', '--', 'sh', '-c', answerOnce]);
  await ann.client.fire(id, 'J10');
  await running.sees('You fired at A9: Missed.');
  await ann.client.fire(id, 'J9');
  await running.sees('You fired at B9: Missed.');
  expect((await running.stop()).code).toBe(0);
});
