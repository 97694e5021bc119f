import { expect, test, vi } from 'vitest';
import { crowdedKnowledge } from '../../../../test/support/evolution/crowded.ts';
import { playMatch } from '../../../engine/analysis/match.ts';
import { sum } from '../../../engine/analysis/statistics.ts';
import { seeded } from '../../../engine/core/random.ts';
import { knowledgeOf } from '../../../engine/core/visibility.ts';
import { rewound } from '../../../engine/records/replay.ts';
import { legalMoves } from '../decide/legal-moves.ts';
import { evolution } from '../index.ts';
import { ALL_SETS } from '../sets/all-cards.ts';
import { advisor } from './advisor.ts';
import { bots } from './index.ts';
import { playOuts } from './play-out.ts';

vi.mock('../decide/legal-moves.ts', { spy: true });

const options = evolution.schemas.options.parse({});

function movesWeighedIn(work) {
  legalMoves.mockClear();
  work(seeded(0));
  return sum(legalMoves.mock.results.map(({ value }) => value.length));
}

test.each([
  { holders: 1, animals: 40 },
  { holders: 2, animals: 6 },
  { holders: 2, animals: 30, traits: 20 },
  { holders: 1, animals: 50, sets: ALL_SETS },
  { holders: 2, animals: 40, traits: 50, sets: ALL_SETS },
])('advice and the computer weigh a bounded number of moves at %j', (crowd) => {
  const knowledge = crowdedKnowledge(crowd);
  const [move] = knowledge.moves;
  expect(movesWeighedIn((random) => advisor.hint(knowledge, random))).toBeLessThan(300_000);
  expect(movesWeighedIn((random) => advisor.judge(knowledge, move, random))).toBeLessThan(70_000);
  expect(movesWeighedIn((random) => advisor.chances(knowledge, random))).toBeLessThan(15_000);
  expect(movesWeighedIn((random) => bots.hard.move(knowledge, random))).toBeLessThan(25_000);
});

test('a table too crowded to play out still gets a hint, always the same, but no verdict', () => {
  const knowledge = crowdedKnowledge({ holders: 1, animals: 40 });
  const hint = advisor.hint(knowledge, seeded(0));
  expect(knowledge.moves).toContainEqual(hint.move);
  expect(hint.chances[0]).toBeGreaterThan(0.99);
  expect(sum(hint.chances)).toBeCloseTo(1);
  expect(advisor.hint(knowledge, seeded(0))).toEqual(hint);
  expect(advisor.judge(knowledge, { type: 'pass' }, seeded(0))).toBeNull();
});

test.each([2, 4])('in a dealt game of %i, every deal is played out', async (seats) => {
  const { game } = await playMatch(evolution, options, Array(seats).fill(bots.medium), 3);
  for (let steps = seats + 1; steps < game.log.length - 2; steps += 5) {
    const knowledge = knowledgeOf(rewound(game, steps), 0);
    expect(playOuts(knowledge, [null], 3, seeded(0))).toHaveLength(3);
  }
});
