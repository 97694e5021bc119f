import { expect, test } from 'vitest';
import { aDuel } from '../../../../test/support/mechs/duel.ts';
import { playMatch } from '../../../engine/analysis/match.ts';
import { range } from '../../../engine/core/lists.ts';
import { seeded } from '../../../engine/core/random.ts';
import { knowledgeOf } from '../../../engine/core/visibility.ts';
import { mechs } from '../index.ts';
import { MAP_NAMES } from '../map/maps.ts';
import { bots } from './index.ts';

const hardMoves = ({ game }) =>
  range(20).map((seed) => bots.hard.move(knowledgeOf(game, game.state.mover), seeded(seed)));

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s, by legal moves on every map and with any number of mechs', async (one, other) => {
  let wins = 0;
  for (const seed of range(12)) {
    const options = mechs.schemas.options.parse({
      map: MAP_NAMES[seed % 4],
      mechs: 1 + (seed % 3),
    });
    const { game, forfeits } = await playMatch(mechs, options, [bots[one], bots[other]], seed);
    expect([forfeits, game.ending.reason]).toEqual([[], 'destroyed']);
    if (game.winners[0] === 0) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(8);
});

test('hard strikes again in a style that has landed', () => {
  const duel = aDuel({ 1: 'C2', 2: { actionPoints: 0 }, 3: 'D2' });
  duel.strike(1, 3, 'mid');
  for (const move of hardMoves(duel)) expect(move).toMatchObject({ target: 3, style: 'mid' });
});

test('hard finishes off an enemy that one strike destroys', () => {
  const duel = aDuel({
    1: 'C2',
    2: { actionPoints: 0 },
    3: 'D2',
    4: { tile: 'B2', hitPoints: 10 },
  });
  for (const move of hardMoves(duel)) expect(move).toMatchObject({ type: 'strike', target: 4 });
});

test('hard guards against a style that the enemy always uses', () => {
  const duel = aDuel({ 1: { tile: 'C2' }, 2: { tile: 'D2', hitPoints: 1000 } }, { mechs: 1 });
  for (let turn = 0; turn < 6; turn++) {
    duel.end(turn === 0 ? 0 : 1);
    range(2).forEach(() => duel.strike(1, 2, 'low'));
    duel.end();
  }
  range(2).forEach(() => duel.strike(2, 1, 'high'));
  for (const move of hardMoves(duel)) expect(move.styles).toContain('low');
});
