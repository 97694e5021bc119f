import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { loadBot, playOnServer } from '../shared/bot-kit/index.ts';
import { startTestServer } from '../test/support/local-server.ts';

async function aChallenger() {
  const server = await startTestServer();
  onTestFinished(server.close);
  const [ann, robo] = [await server.signUp('Ann'), await server.signUp('Robo')];
  const opponents = [{ type: 'player', id: robo.id }];
  const challenge = async (game?) => (await ann.client.createGame({ opponents, ...game })).id;
  return { server, ann: ann.client, robo, challenge };
}

it('the example bot plays offline, and then answers challenges and runs a race', async () => {
  const { server, ann, robo, challenge } = await aChallenger();
  await robo.client.request('PATCH /me', { body: { bot: true } });
  const race = await challenge({ options: { pace: 'race' } });
  await ann.place(race, { random: true });
  const mechs = await challenge({ kind: 'mechs' });
  const fast = await challenge({ clock: { secondsPerTurn: 300 } });

  const env = { ...process.env, LAWNS_URL: server.url, LAWNS_TOKEN: robo.token };
  const args = ['--import', 'tsx', 'bot.ts', '--once'];
  const run = await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname, env });
  expect(run.stdout).toMatch(/^Offline, it (beat|lost to) the computer/);
  expect((await robo.client.getGame(race)).view.yards[0].uneaten).toEqual([]);
  expect((await ann.getGame(mechs)).declineReason).toBe('kind');
  expect((await ann.getGame(fast)).declineReason).toBe('too-fast');
  expect((await ann.request('GET /lobby', {})).bots).toMatchObject([
    { accepts: { kinds: ['lawns'], minSecondsPerTurn: 3600 } },
  ]);
});

it('a bot is told its deadline, and one that throws forfeits nothing and plays on', async () => {
  const { ann, robo, challenge } = await aChallenger();
  const ids = [await challenge(), await challenge()];
  const easy = await loadBot('lawns', 'easy');
  const deadlines = [];
  const bot = {
    move(knowledge, random) {
      if (deadlines.push(knowledge.deadline) === 1) throw new Error('Oops');
      return easy.move(knowledge, random);
    },
  };
  const stop = new AbortController();
  const events = [];
  function onEvent(event) {
    events.push(event);
    if (event.type === 'moved') stop.abort();
  }
  const options = { client: robo.client, accept: true, signal: stop.signal, onEvent };
  await playOnServer('lawns', bot, options);
  expect(events.map(({ type }) => type)).toEqual(['accepted', 'failed', 'accepted', 'moved']);
  expect(events[1].error.cause.message).toBe('Oops');
  expect(deadlines[0]).toBe(events[0].game.seats[1].deadline);
  expect(Date.parse(deadlines[0])).toBeGreaterThan(Date.now());
  for (const id of ids) expect((await ann.getGame(id)).status).toBe('active');
  await expect(playOnServer('lawns', bot, { ...options, houseRules: ['x'] })).rejects.toThrow(
    '"x"',
  );
});

it('two bots play a league to its end, with nothing to accept and whatever their terms', async () => {
  const { ann, robo } = await aChallenger();
  const body = { name: 'The cup', format: 'knockout', options: { preset: 'quick' } };
  const { id, invite } = await ann.request('POST /leagues', { body });
  const params = { id };
  await robo.client.request('POST /leagues/{id}/join', { params, body: { invite } });
  const { games } = await ann.request('POST /leagues/{id}/start', { params });

  const bot = await loadBot('lawns', 'medium');
  const terms = { houseRules: ['quick'], maxSecondsPerTurn: 60, rated: true };
  for (const client of [ann, robo.client, ann]) {
    expect(await playOnServer('lawns', bot, { client, once: true, ...terms })).toEqual({
      stuck: [],
    });
  }
  expect((await ann.getGame(games[0].id)).ending).toEqual({ reason: 'all-eaten' });
  expect((await ann.request('GET /leagues/{id}', { params })).status).toBe('finished');
});
