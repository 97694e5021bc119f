import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../engine/core/lists.ts';
import { bracketOf } from './bracket.ts';
import { openFixtures } from './league.ts';
import { start, withGameReplayed, withGameVoided, without, withResult } from './life.ts';
import { everyPair, firstRound } from './pairing.ts';
import { DEFAULT_LEAGUE_CLOCK } from './schedule.ts';
import { standingsOf, winnersOf } from './standings.ts';

// The expected figures are worked out from a grid of scores that the test keeps by itself.

const RUNS = { seed: 1, numRuns: 300 };

/** A player's id is their seed. */
function aLeague(format, size) {
  const members = range(size).map((seed) => ({ id: String(seed), name: `P${seed}` }));
  const empty = { fixtures: [], entrants: [], log: [] };
  return start({ format, members, clock: DEFAULT_LEAGUE_CLOCK, ...empty }, () => 1500, 0);
}

/** By seat. */
const SCORES = { first: [1, 0], second: [0, 1], draw: [0.5, 0.5], neither: [0, 0] };

const endedGame = (outcome) => ({
  status: outcome === 'neither' ? 'cancelled' : 'finished',
  winners: [0, 1].filter((seat) => SCORES[outcome][seat] === 1),
  log: outcome === 'neither' ? [] : [{ seat: 0 }, { seat: 1 }],
  left: [],
});

const OUTCOMES = ['first', 'second', 'first', 'second', 'draw', 'draw', 'draw', 'neither'];
const acts = (maxLength) =>
  fc.array(
    fc.tuple(fc.nat(), fc.constantFrom(...OUTCOMES, ...OUTCOMES, 'leave', 'void', 'replay')),
    {
      maxLength,
      size: 'max',
    },
  );

/**
 * Does each act to an open game, and then lets every first mover win if `toTheEnd`. `scores[a][b]`
 * lists what a scored in each game against b, with null for a voided one.
 */
function play(format, size, steps, toTheEnd) {
  let league = aLeague(format, size);
  const scores = range(size).map(() => range(size).map(() => []));
  /** The round in which each left. */
  const gone = new Map();

  function note(index, [first, second]) {
    const [a, b] = league.fixtures[index].players;
    scores[a][b].push(first);
    scores[b][a].push(second);
  }
  function end(index, outcome) {
    note(index, SCORES[outcome]);
    league = withResult(league, index, endedGame(outcome), 0);
  }
  function leave(seed) {
    if (!gone.has(seed)) gone.set(seed, league.entrants.length);
    league = without(league, String(seed), 'withdrew', 0);
    for (const index of openFixtures(league)) {
      const seat = league.fixtures[index].players.indexOf(seed);
      if (seat >= 0) end(index, seat === 0 ? 'second' : 'first');
    }
  }

  for (const [number, act] of steps) {
    const open = openFixtures(league);
    const index = open[number % open.length];
    if (index === undefined) break;
    if (act in SCORES) end(index, act);
    else if (act === 'leave') leave(number % size);
    else {
      if (act === 'void') note(index, [null, null]);
      league = (act === 'void' ? withGameVoided : withGameReplayed)(league, index, 0);
    }
  }
  while (toTheEnd && openFixtures(league).length > 0) end(openFixtures(league)[0], 'first');
  return { league, scores, gone };
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Splits the players by each figure in turn, as an arbiter would. It returns groups, best first. */
function groupsOf(players, [figure, ...rest]) {
  if (!figure) return [players];
  const values = new Map(players.map((player) => [player, figure(player, players)]));
  return [...new Set(values.values())]
    .sort((a, b) => b - a)
    .flatMap((value) =>
      groupsOf(
        players.filter((player) => values.get(player) === value),
        rest,
      ),
    );
}

const ranked = (groups) =>
  groups.flatMap((group, index) => {
    const rank = groups.slice(0, index).flat().length + 1;
    return group.map((seed) => ({ seed, rank }));
  });

test('a round robin agrees with an independent calculation, at any stage', () => {
  const met = new Set();
  const sizes = fc.oneof(fc.integer({ min: 3, max: 7 }), fc.integer({ min: 3, max: 20 }));
  const property = fc.property(sizes, acts(80), fc.boolean(), (size, steps, toTheEnd) => {
    const { league, scores, gone } = play('round-robin', size, steps, toTheEnd);
    const all = range(size);
    const against = (player, others) => total(others.flatMap((other) => scores[player][other]));
    const points = (player) => against(player, all);
    const berger = (player) => total(all.map((other) => against(player, [other]) * points(other)));
    const stayed = (player) => Number(!gone.has(player));
    const figures = [stayed, points, against, berger];
    const groups = groupsOf(all, figures);
    const level = groupsOf(all, [stayed, points]);

    expect(standingsOf(league)).toMatchObject(
      ranked(groups).map(({ seed, rank }) => {
        const tied = level.find((group) => group.includes(seed));
        const count = (score) => scores[seed].flat().filter((one) => one === score).length;
        return {
          ...{ seed, rank, points: points(seed), won: count(1), drawn: count(0.5), lost: count(0) },
          headToHead: tied.length > 1 ? against(seed, tied) : null,
          sonnebornBerger: berger(seed),
        };
      }),
    );
    const isOver = all.every((a) => all.every((b) => a === b || scores[a][b].length === 1));
    expect(league.status).toBe(isOver ? 'finished' : 'running');
    const winners = groups[0].filter((seed) => isOver && stayed(seed) && points(seed) > 0);
    expect(winnersOf(league)).toEqual(winners.map(String));

    const byHeadToHead = groupsOf(all, figures.slice(0, 3));
    if (byHeadToHead.length > level.length) met.add('head to head');
    if (groups.length > byHeadToHead.length) met.add('Sonneborn–Berger');
    if (winners.length > 1) met.add('a shared win');
    if ([...gone.keys()].some((seed) => points(seed) > points(groups[0][0])))
      met.add('a leader left');
  });
  fc.assert(property, RUNS);
  expect([...met].sort()).toEqual([
    'Sonneborn–Berger',
    'a leader left',
    'a shared win',
    'head to head',
  ]);
});

test('a knockout agrees with an independent calculation', () => {
  const met = new Set();
  const sizes = fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 64 }));
  const property = fc.property(sizes, acts(100), (size, steps) => {
    const { league, scores, gone } = play('knockout', size, steps, true);
    const rounds = Math.ceil(Math.log2(size));
    const reached = range(size).map(() => 1);

    /** Who comes out of the part of the bracket that this seed heads, after this round. */
    function survivor(head, round) {
      if (round === 0) return head < size ? head : null;
      const rival = 2 ** (rounds - round + 1) - 1 - head;
      const pair = [survivor(head, round - 1), survivor(rival, round - 1)];
      const present = pair.filter((seed) => seed !== null).sort((a, b) => a - b);
      for (const seed of present) reached[seed] = round;
      const [high, low] = present;
      const games = low === undefined ? [] : scores[high][low];
      const staying = present.filter((seed) => (gone.get(seed) ?? Infinity) > round);
      if (games.length > 1) expect(games).toEqual([0.5, games[1]]);
      if (staying.length === 2) expect(['[]', '[0.5]']).not.toContain(JSON.stringify(games));

      const hasWon = (seed) => games.length > 0 && scores[seed][high + low - seed].at(-1) === 1;
      if (games.join() === '0.5,0.5') met.add('two draws');
      return present.find(hasWon) ?? staying[0] ?? null;
    }

    const champion = survivor(0, rounds);
    for (const { decidedBy } of bracketOf(league).flat()) met.add(decidedBy);
    const stayed = (seed) => Number(!gone.has(seed));
    const figures = [stayed, (seed) => reached[seed], (seed) => Number(seed === champion)];
    expect(league.status).toBe('finished');
    expect(winnersOf(league)).toEqual(champion === null ? [] : [String(champion)]);
    expect(gone.has(champion)).toBe(false);
    expect(standingsOf(league)).toMatchObject(
      ranked(groupsOf(range(size), figures)).map((row) => ({
        ...row,
        round: reached[row.seed],
        points: total(scores[row.seed].flat()),
      })),
    );
  });
  fc.assert(property, { ...RUNS, numRuns: 150 });
  expect([...met].sort()).toEqual(['bye', 'game', 'seed', 'two draws', 'walkover']);
});

describe('pairing', () => {
  test('everyone meets everyone once, and moves first in half of their games', () => {
    for (const size of range(18).map((index) => index + 3)) {
      const pairs = everyPair(size);
      expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length);
      expect(pairs).toHaveLength((size * (size - 1)) / 2);
      for (const seed of range(size)) {
        const firsts = pairs.filter(([first]) => first === seed).length;
        expect(Math.abs(firsts - (size - 1) / 2)).toBeLessThanOrEqual(0.5);
      }
    }
  });

  test('the highest seeds get the byes', () => {
    expect(firstRound(6)).toEqual([0, null, 3, 4, 1, null, 2, 5]);
  });

  test('a drawn game is replayed once with the other moving first, and then the seed decides', () => {
    const draws = range(2).map(() => [0, 'draw']);
    const { league } = play('knockout', 2, draws, false);
    expect(league.fixtures.map(({ players }) => players.join())).toEqual(['1,0', '0,1']);
    expect(bracketOf(league)).toMatchObject([[{ winner: 0, decidedBy: 'seed' }]]);
  });
});
