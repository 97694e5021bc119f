import { expect, it, onTestFinished } from 'vitest';
import { YARD, YARD_CELLS } from '../../../test/support/api.ts';
import { startTestServer } from '../../../test/support/local-server.ts';
import { startLossyProxy } from '../../../test/support/lossy-proxy.ts';
import { range } from '../../engine/core/lists.ts';
import { createClient, isOver } from './index.ts';

/** Two misses, so that the turn passes back and forth before the yard is eaten. */
const SHOTS = YARD_CELLS.toSpliced(6, 0, 'A10').toSpliced(3, 0, 'J10');

async function playGame([ann, bob]) {
  const { id, inviteUrl } = await ann.createGame({ options: { first: 0 } });
  await bob.join(inviteUrl);
  await Promise.all([ann, bob].map((client) => client.place(id, { lawns: YARD })));

  const fired = [];
  let game = await ann.waitForTurn(id);
  while (!isOver(game)) {
    const [seat] = game.waitingFor;
    const cell = SHOTS[fired.filter((shot) => shot.seat === seat).length];
    const answer = await [ann, bob][seat].fire(id, cell);
    fired.push({ seat, cell, result: answer.result });
    game = answer.game;
  }
  return { id, fired };
}

it('finishes 20 games, each move made once, while a third of the answers are lost', async () => {
  const server = await startTestServer();
  const proxy = await startLossyProxy(server.url);
  onTestFinished(() => proxy.close().then(server.close));
  const players = [await server.signUp('Ann'), await server.signUp('Bob')];
  const clients = players.map(({ token }) =>
    createClient({ url: proxy.url, token, retries: 30, backoffMs: 1, maxPauseMs: 1000 }),
  );

  const played = [];
  await Promise.all(
    range(4).map(async () => {
      for (let game = 0; game < 5; game++) played.push(await playGame(clients));
    }),
  );

  for (const { id, fired } of played) {
    const events = await players[0].client.events(id);
    expect(fired).toHaveLength(30);
    expect(events.filter(({ type }) => type === 'shot')).toMatchObject(fired);
    expect(events.at(-1)).toMatchObject({ number: events.length });
  }
  for (const { client } of players) {
    const listed = [];
    for await (const { id, status } of client.games()) listed.push(`${id} ${status}`);
    expect(listed.sort()).toEqual(played.map(({ id }) => `${id} finished`).sort());
  }
  expect(played).toHaveLength(20);
  expect(proxy.counts.lost / (proxy.counts.lost + proxy.counts.passed)).toBeCloseTo(1 / 3, 1);
}, 300_000);
