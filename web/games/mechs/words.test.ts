import { expect, test } from 'vitest';
import { apply, setUp } from '../../../shared/games/mechs/state.ts';
import { view } from '../../../shared/games/mechs/view.ts';
import { speak } from '../../language/testing/speak.ts';
import { mechInWords, narrate, recap } from './words.ts';

speak('en');

const PIT = { map: 'pit', mechs: 1, hitPoints: 30 };

test('a reaction is promised only for as long as it is set', () => {
  const set = { type: 'prepared', seat: 0, mech: 1, reaction: { type: 'counter', style: 'mid' } };
  const turn = (seat) => ({ type: 'turn', seat });
  const gameAfter = (events, status = 'active') => {
    const state = events.reduce(apply, setUp(PIT));
    const seats = [{ name: 'Ann' }, { name: 'Bob' }];
    return { seats, you: 0, yourSeats: [0], status, view: view(state, 0) };
  };
  const lapsed = 'Your mech 1 was ready to counter mid, but no longer is.';
  expect(narrate(set, gameAfter([turn(0), set, turn(1)])).text).toBe(
    'Your mech 1 will counter mid.',
  );
  expect(narrate(set, gameAfter([turn(0), set, turn(1), turn(0)])).text).toBe(lapsed);

  const watched = { ...gameAfter([]), you: 1, yourSeats: [1], view: view(setUp(PIT), 1) };
  expect(narrate(set, watched).text).toBe('Ann’s mech 1 will counter mid.');

  const over = gameAfter([turn(0), set], 'finished');
  expect(narrate(set, over).text).toBe(lapsed);
  expect(mechInWords(over.view.mechs[0], over)).toMatch(/, was ready to counter mid$/);
});

test('a recap begins with the viewer’s own losses, from either seat', () => {
  const seats = [{ name: 'Ann' }, { name: 'Bob' }];
  const strikes = [
    { type: 'struck', seat: 0, result: 'hit', damage: 10 },
    { type: 'struck', seat: 0, result: 'countered', damage: 5 },
  ];
  const recapFor = (you) => recap(strikes, { seats, you, yourSeats: [you] });
  expect(recapFor(0)).toBe('2 strikes. You took 5 damage and Bob took 10 damage.');
  expect(recapFor(1)).toBe('2 strikes. You took 10 damage and Ann took 5 damage.');
});
