import { expect, test } from 'vitest';
import { illegal, Refusal } from '../../engine/core/refusal.ts';
import { checks } from './checks.ts';
import { guessing, guessingKit } from './guessing.ts';
import { runTrial } from './play-outs.ts';

const { apply, decide, legalMoves } = guessing;

function failedChecks(faultyRules, faultyKit = {}, names = Object.keys(checks)) {
  const trial = runTrial({ ...guessing, ...faultyRules }, { ...guessingKit, ...faultyKit });
  return names.filter((name) => {
    try {
      checks[name](trial);
      return false;
    } catch {
      return true;
    }
  });
}

const refusing = (refusalFor) => ({
  decide(state, seat, move) {
    const answer = decide(state, seat, move);
    return answer instanceof Refusal && answer.code === 'tried' ? refusalFor(state) : answer;
  },
});

test('a sound game passes', () => expect(failedChecks({})).toEqual([]));

test.each([
  [
    'cannot be played by three',
    'number of seats',
    { checkSetUp: (_, { seats }) => (seats === 3 ? illegal('no', 'No.') : null) },
  ],
  ['waits for a player who has left', 'stuck', { leave: () => [] }],
  ['runs out of moves', 'stuck', { outcome: () => null }],
  ['lists a move that it refuses', 'listed move', { legalMoves: () => legalMoves({ tried: [] }) }],
  [
    'accepts a move that it does not list',
    'not legal',
    { decide: (state, seat, move) => decide({ ...state, tried: [] }, seat, move) },
  ],
  ['refuses with an undocumented code', 'not legal', refusing(() => illegal('other', 'No.'))],
  [
    'lets anyone move',
    'out of turn',
    { decide: (state, _seat, move) => decide(state, state.queue[0], move) },
  ],
  [
    'keeps a fact out of its events',
    'replaying',
    { apply: (state, event) => ({ ...apply(state, event), luck: Math.random() }) },
  ],
  ['shows a field that no schema has', 'schemas', { view: ({ tried }) => ({ tried, more: 1 }) }],
  ['forgets which move was made', 'record', { moveOf: () => ({ type: 'guess', guess: 0 }) }],
  ['shows its secret', 'hidden', { view: ({ secret }) => ({ tried: [secret] }) }],
  ['tells its secret', 'hidden', { tell: (event) => event }],
  [
    'lists the winning move first',
    'hidden',
    { legalMoves: (state) => legalMoves(state).sort((a) => (a.guess === state.secret ? -1 : 0)) },
  ],
  ['hints in a refusal', 'hidden', refusing(({ secret }) => illegal('tried', `Try ${secret}.`))],
  ['allows too many moves', '100 kB', { maxMoves: 100_000 }],
])('a game that %s fails the check on "%s"', (_fault, check, rules) => {
  const names = Object.keys(checks).filter((name) => name.includes(check));
  expect(failedChecks(rules, {}, names)).not.toEqual([]);
});

test.each([
  ['changes nothing', (game) => game],
  ['is missing although there are secrets', null],
])('a twin that %s fails', (_fault, twin) => {
  expect(failedChecks({}, { twin })).toEqual([expect.stringContaining('hidden')]);
});
