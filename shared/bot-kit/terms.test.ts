import { expect, test } from 'vitest';
import { acceptsOf, whyDecline } from './terms.ts';

const clock = (secondsPerTurn, more?) => ({ clock: { secondsPerTurn, ...more } });

test.each([
  [{}, {}, null],
  [{}, { options: { pace: 'race' }, rated: true, ...clock(300, { holidays: false }) }, null],
  [{}, { options: { preset: 'quick' } }, 'rules'],
  [{ houseRules: ['quick'] }, { options: { preset: 'quick', pace: 'race' } }, null],
  [{ houseRules: ['quick'] }, { options: { preset: 'quick', width: 8 } }, 'rules'],
  [{ houseRules: ['own'] }, { options: { preset: 'quick', width: 8 } }, null],
  [{ houseRules: 'any' }, { options: { preset: 'salvo' } }, null],
  [{ minSecondsPerTurn: 600 }, clock(600), null],
  [{ minSecondsPerTurn: 600 }, {}, null],
  [{ minSecondsPerTurn: 600 }, clock(599), 'too-fast'],
  [{ minSecondsPerTurn: 600 }, clock(900, { secondsPerGame: 300 }), 'too-fast'],
  [{ minSecondsPerGame: 9000 }, clock(900), null],
  [{ minSecondsPerGame: 9000 }, clock(900, { secondsPerGame: 8000 }), 'too-fast'],
  [{ maxSecondsPerTurn: 600 }, clock(600), null],
  [{ maxSecondsPerTurn: 600 }, clock(601), 'too-slow'],
  [{ maxSecondsPerTurn: 600 }, {}, 'too-slow'],
  [{ holidays: true }, clock(600), null],
  [{ holidays: true }, clock(600, { holidays: false }), 'holidays'],
  [{ rated: true }, { rated: true }, null],
  [{ rated: true }, {}, 'unrated'],
  [{ rated: false }, {}, null],
  [{ rated: false }, { rated: true }, 'rated'],
])('with the terms %j, the fault of %j is %s', async (terms, game, reason) => {
  expect(await whyDecline(terms, { kind: 'lawns', options: {}, clock: null, ...game })).toBe(
    reason,
  );
});

test('the lobby is told only the house rules of the kinds that are played', async () => {
  const rulesFor = async (kind) => (await acceptsOf({ houseRules: 'any' }, [kind])).houseRules;
  expect(await rulesFor('lawns')).toEqual(['quick', 'classic', 'salvo', 'own']);
  expect(await rulesFor('mechs')).toEqual([]);
});
