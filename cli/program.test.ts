import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { serveOnLoopback } from '../test/support/loopback.ts';
import { EXIT } from './errors.ts';
import { serverAddress } from './session/session.ts';
import { parseSeconds } from './terminal/durations.ts';
import { LAWNS } from './testing/games.ts';
import { aUser } from './testing/user.ts';

const manual = readFileSync(new URL('../docs/cli.md', import.meta.url), 'utf8');

test('every command has examples in its help, and is in the manual', async () => {
  const { lawns } = aUser();
  const names = [...(await lawns([])).stdout.matchAll(/^ {2}(?!lawns|help)([a-z][a-z-]+)/gm)];
  expect(names.length).toBeGreaterThan(15);
  for (const [, name] of names) {
    expect(await lawns([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Examples:\n  lawns ${name}`),
    });
    expect(manual).toContain(`\`lawns ${name}`);
  }
  for (const code of Object.values(EXIT)) expect(manual).toMatch(new RegExp(`^\\| ${code} `, 'm'));
});

test("--version gives the package's version, which the changelog describes", async () => {
  expect((await aUser().lawns('--version')).stdout).toBe(`${manifest.version}\n`);
  const changelog = readFileSync(new URL('../CHANGELOG.md', import.meta.url), 'utf8');
  expect(changelog).toContain(`## ${manifest.version}\n`);
});

test('a mistyped command gets a suggestion, as JSON if that is asked for', async () => {
  const { code, stdout, stderr } = await aUser().lawns('fier B7 --json');
  expect([code, stdout]).toEqual([2, '']);
  expect(JSON.parse(stderr)).toEqual({ code: 'usage', detail: expect.stringContaining('fire?') });
});

test('as a real process, it reads standard input and sets its exit code', async () => {
  const { code, stderr } = await aUser().spawn('check', LAWNS.with(9, 'C6').join('\n'));
  expect(code).toBe(6);
  expect(stderr).toContain('- A5-B5 and C6 touch');
});

describe('check', () => {
  test('prints the yard, in a form that it can read again', async () => {
    const { lawns, json, file } = aUser();
    const { stdout } = await lawns(['check', file('yard.txt', LAWNS.join(';').toLowerCase())]);
    expect(stdout).toContain('   A B C D E F G H I J\n 1 # # # # . # # # . .\n');
    const read = await json('check', { input: stdout });
    expect(read.lawns).toEqual(LAWNS);
    expect(await json('check -', { input: JSON.stringify(read) })).toEqual(read);
  });

  test('names a file that is missing or a folder', async () => {
    const { lawns, home } = aUser();
    expect((await lawns('check nowhere.txt')).stderr).toContain('nowhere.txt: there is no such');
    expect(await lawns(['check', home])).toMatchObject({
      code: 2,
      stderr: `${home}: it is a folder.\n`,
    });
  });

  test('uses colour on a screen alone, and never with NO_COLOR', async () => {
    const isColoured = async (options) =>
      (await aUser().lawns(['check', ...LAWNS], options)).stdout.includes('\x1b');
    expect(await isColoured({ tty: true })).toBe(true);
    expect(await isColoured({ tty: true, env: { NO_COLOR: '1' } })).toBe(false);
    expect(await isColoured({})).toBe(false);
  });
});

describe('a server of another make', () => {
  async function answering(status, body) {
    const { url, stop } = await serveOnLoopback((_, response) =>
      response.writeHead(status).end(JSON.stringify(body)),
    );
    onTestFinished(stop);
    return aUser({ LAWNS_URL: new URL(url).host, LAWNS_TOKEN: 'token' });
  }
  const name = 'Eve\x1b]0;title\x07\x9b2J\r\u202e';
  const UNSAFE = /(?!\n)[\p{Cc}\u202e]/u;
  const game = {
    id: 'abcd',
    kind: 'croquet',
    status: 'active',
    you: 0,
    yourSeats: [0],
    seats: [{ name: 'Ann' }, { type: 'person', name }],
    waitingFor: [0],
    view: { hoops: [1, 2], [name]: name },
    moves: [{ type: 'pass' }, { type: 'strike', ball: 'red' }],
  };

  test('an unknown kind is drawn from its data, with numbered moves', async () => {
    const { lawns } = await answering(200, { ...game, game, events: [{ type: 'hit', seat: 0 }] });
    const { stdout } = await lawns('show abcd');
    expect(stdout).toContain('hoops: [1,2]');
    expect(stdout).toContain('  2. strike (ball: "red")');
    expect((await lawns('move abcd 2')).stdout).toBe('You: hit\nYour turn.\n');
    expect((await lawns('move abcd 3')).stderr).toContain('runs from 1 to 2');
    expect((await lawns('fire abcd B7')).stderr).toContain('Use `lawns move`');
  });

  test.each(['fire k317 B7', 'plan 317k B7', 'place k317 --random'])(
    '%s names a game, though its first letters read as a cell',
    async (command) => {
      const { lawns } = await answering(200, game);
      expect((await lawns(command)).stderr).toContain('is a game of croquet');
    },
  );

  test('its text sends no control codes to the terminal, and JSON keeps their value', async () => {
    const { lawns } = await answering(200, { ...game, games: [game, game], cursor: null });
    for (const command of ['show abcd', 'games', 'resign', 'show abcd --json']) {
      const { stdout, stderr } = await lawns(command);
      expect(stdout + stderr).toContain('Eve');
      expect(stdout + stderr).not.toMatch(UNSAFE);
    }
    expect(JSON.parse((await lawns('show abcd --json')).stdout).seats[1].name).toBe(name);
    const { stderr } = await (await answering(409, { code: 'no', detail: name })).lawns('whoami');
    expect(stderr).toMatch(/^Eve/);
    expect(stderr).not.toMatch(UNSAFE);
  });

  test('an answer that is no problem document points to the address', async () => {
    expect(await (await answering(404, 'Not found')).lawns('games')).toMatchObject({
      code: 7,
      stderr: expect.stringContaining('Check the address'),
    });
  });
});

test("with no address given, the server is the one in a local server's links", async () => {
  expect((await aUser().lawns('whoami')).stderr).toContain('signed in at http://127.0.0.1:3000.');
});

test.each([
  ['localhost:3000', 'http://localhost:3000'],
  ['192.168.1.5:3000/', 'http://192.168.1.5:3000'],
  ['Lawns.example.com', 'https://lawns.example.com'],
  [' https://lawns.example.com/api/v1/ ', 'https://lawns.example.com'],
])('the address %j is %s', (typed, address) => expect(serverAddress(typed)).toBe(address));

test('times are read as people write them', () => {
  const typed = ['90', '30s', '10 min', '1h30m', '2 hrs', '3 Days', '1.5d', '1w'];
  expect(typed.map(parseSeconds)).toEqual([90, 30, 600, 5400, 7200, 259_200, 129_600, 604_800]);
  for (const text of ['', '0', '-1h', '5ms', '1h30', '3 months', '1,5d']) {
    expect(() => parseSeconds(text), text).toThrow('Write a time');
  }
});
