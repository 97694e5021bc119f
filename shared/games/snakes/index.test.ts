import { describe, expect, test } from 'vitest';
import { range } from '../../engine/core/lists.ts';
import { play } from '../../engine/core/play.ts';
import { seeded } from '../../engine/core/random.ts';
import { join } from '../../engine/core/seating.ts';
import { viewOf } from '../../engine/core/visibility.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { aRace, person, withDice } from './testing/race.ts';
import { eventInWords } from './words.ts';

const throwForMe = (on = true) => ({ type: 'throw-for-me', on });
const lastWords = ({ game }) =>
  game.log
    .findLast(({ seat }) => seat !== undefined)
    .events.map((event) =>
      inEnglish(eventInWords(event, () => ({ you: false, name: 'Ann' })) ?? ''),
    )
    .join(' ');

test('with every throw a 5, the first player goes to 7, 9, 14 and 4', () => {
  const race = aRace();
  expect(range(4).map(() => race.throws(5).throws(5).squares[0])).toEqual([7, 9, 14, 4]);
});

test('players throw in seat order, and share squares', () => {
  const race = aRace({}, [0, 0, 0]);
  expect(range(4).map(() => race.throws(3).awaited)).toEqual([1, 2, 0, 1]);
  expect(race.squares).toEqual([6, 3, 3]);
  expect(play(race.game, 0, { type: 'throw' }, withDice(1)).code).toBe('not-your-turn');
});

test('the usual board has these jumps and no others', () => {
  const jumps = range(99).flatMap((from) => {
    const [end] = aRace({}, [from, 0]).throws(1).squares;
    return end === from + 1 ? [] : `${from + 1}-${end}`;
  });
  expect(jumps.join(' ')).toBe(
    '5-7 12-9 13-23 19-4 28-15 39-58 45-50 51-19 60-71 67-76 72-51 79-70 80-95 82-70 91-94 99-49',
  );
});

const [stay, bounce, six] = [{ finish: 'stay' }, { finish: 'bounce' }, { sixToStart: true }];

test.each([
  ['a ladder', {}, 10, [3], 23, 'walked to 13. Ann climbed a ladder from 13 to 23.'],
  ['one jump a throw', {}, 70, [2], 51, 'slid down a snake from 72 to 51.'],
  ['two dice', { dice: 2 }, 0, [6, 4], 10, 'threw 6 and 4, and walked to 10.'],
  ['no six to start', six, 0, [5], 0, 'needed a six'],
  ['a six to start, which is moved', six, 0, [6], 6, 'walked to 6'],
  ['no six once started', six, 6, [1], 7, 'walked to 7'],
  ['a six on either die', { ...six, dice: 2 }, 0, [2, 6], 8, 'walked to 8'],
  ['a sum of six is no six', { ...six, dice: 2 }, 0, [4, 2], 0, 'needed a six'],
  ['past 100', {}, 97, [6], 100, 'walked to 100'],
  ['an exact throw', stay, 97, [3], 100, 'walked to 100'],
  ['staying', stay, 97, [4], 97, 'too many to finish from 97'],
  ['staying on a snake’s head', { ...stay, board: '50-98 98-2' }, 98, [6], 98, 'too many'],
  ['an exact throw does not bounce', bounce, 97, [3], 100, 'walked to 100'],
  ['bouncing', bounce, 97, [6], 97, 'bounced back to 97'],
  ['bouncing onto a snake', bounce, 97, [4], 49, 'bounced back to 99. Ann slid'],
  ['a ladder to 100', { board: '3-100' }, 0, [3], 100, 'climbed a ladder from 3 to 100'],
  ['a custom board has no usual jumps', { board: [] }, 0, [5], 5, 'walked to 5'],
])('%s', (_rule, options, from, dice, end, words) => {
  const race = aRace(options, [from, 0]).throws(...dice);
  expect(race.squares).toEqual([end, 0]);
  expect(race.game.winners).toEqual(end === 100 ? [0] : []);
  expect(lastWords(race)).toContain(words);
});

test.each([
  ['not by default', {}, [6], false],
  ['after a six', { bonusGo: true }, [6], true],
  ['not after a five', { bonusGo: true }, [5], false],
  ['after a double', { bonusGo: true, dice: 2 }, [2, 2], true],
  ['not after one six of two', { bonusGo: true, dice: 2 }, [6, 1], false],
  ['after a double that does not start', { ...six, bonusGo: true, dice: 2 }, [2, 2], true],
])('a bonus go: %s', (_rule, options, dice, again) => {
  const race = aRace(options).throws(...dice);
  expect([race.awaited, viewOf(race.game, null).again]).toEqual([again ? 0 : 1, again]);
});

test('a winning six earns no bonus go', () => {
  expect(lastWords(aRace({ bonusGo: true }, [94, 0]).throws(6))).not.toContain('Another go');
});

describe('throw for me', () => {
  test('throws when the turn comes, bonus goes too, until it is called off', () => {
    const race = aRace({ bonusGo: true }).move(1, throwForMe()).throws(1, 6, 2);
    expect([race.squares, race.awaited]).toEqual([[1, 8], 0]);
    expect(race.move(1, throwForMe(false)).throws(1).awaited).toBe(1);
  });

  test('shows to its giver alone', () => {
    const { game } = aRace().move(1, throwForMe());
    expect([0, 1, null].map((seat) => viewOf(game, seat).throwForMe)).toEqual([false, true, false]);
  });

  test('given before the start, waits for it', () => {
    const { game } = aRace({}, [0, 0], [person(0), { type: 'invite' }]).move(0, throwForMe());
    expect(game.log).toEqual([]);
    expect(join(game, person(1), true, withDice(3)).state.squares).toEqual([3, 0]);
  });

  test('given by all, plays the whole game', () => {
    const { game } = aRace().move(1, throwForMe());
    const { ending } = play(game, 0, throwForMe(), { now: 0, random: seeded(1) });
    expect(ending).toEqual({ reason: 'reached-goal' });
  });
});

test('a computer throws at once', () => {
  const race = aRace({}, [0, 0], [person(0), { type: 'bot', level: 'easy' }]).throws(1, 2);
  expect([race.squares, race.awaited]).toEqual([[1, 2], 0]);
});

describe('leaving', () => {
  test('a player who has left is skipped', () => {
    const race = aRace({}, [0, 0, 0]).resigns(1);
    expect(range(3).map(() => race.throws(1).awaited)).toEqual([2, 0, 2]);
  });

  test('the next player gets the turn, and not the bonus go', () => {
    const race = aRace({ bonusGo: true }, [0, 0, 0]).throws(6).resigns(0);
    expect(viewOf(race.game, null)).toMatchObject({ turn: 1, again: false, retired: [0] });
  });

  test('the last to stay wins, however far behind', () => {
    expect(aRace({}, [90, 1, 90]).resigns(0).resigns(2).game.winners).toEqual([1]);
  });
});
