import { expect, it } from 'vitest';
import { lawns } from '../../games/lawns/index.ts';
import { playMatch } from './match.ts';

const { easy, medium } = lawns.bots;
const match = (players, seed = 1) => playMatch(lawns, { first: 0 }, players, seed);
const shootingWith = (move) => ({
  move: (knowledge, random) =>
    knowledge.view.phase === 'placing' ? easy.move(knowledge, random) : move,
});

it('plays the same game for a seed, however late the answers come', async () => {
  const slow = { move: (...asked) => Promise.resolve().then(() => medium.move(...asked)) };
  const { game } = await match([medium, easy]);
  expect((await match([slow, easy])).game.log).toEqual(game.log);
  expect((await match([medium, easy], 2)).game.log).not.toEqual(game.log);
});

it("tallies each seat's misses", async () => {
  const { game, tallies } = await match([medium, easy]);
  const misses = game.log.flatMap(({ events }) => events).filter((e) => e.result === 'missed');
  expect(tallies).toEqual([0, 1].map((seat) => misses.filter((e) => e.seat === seat).length));
});

it.each([
  ['already-shot', { type: 'fire', cell: 'A1' }],
  ['stalled', { type: 'plan', cells: [] }],
])('gives the game away for %s', async (code, move) => {
  const { game, forfeits } = await match([shootingWith(move), easy]);
  expect(game.winners).toEqual([1]);
  expect(forfeits).toMatchObject([{ seat: 0, refusal: { code } }]);
});

it('refuses the wrong number of contestants', async () => {
  expect(await match([easy])).toMatchObject({ code: 'bad-opponents' });
});
