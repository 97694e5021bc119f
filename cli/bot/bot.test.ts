import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { aMatch, LAWN_CELLS, useServer } from '../testing/games.ts';
import { aPlayer, MAIN } from '../testing/user.ts';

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
  expect(readFileSync(new URL('../../docs/cli.md', import.meta.url), 'utf8')).toContain(line);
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
