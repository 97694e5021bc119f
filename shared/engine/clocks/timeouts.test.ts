import { describe, expect, it } from 'vitest';
import { aTable, person } from '../../../test/support/game-driver.ts';
import { race } from '../testing/race.ts';
import { latestEnd, longestGameMs } from './bounds.ts';
import { reminderTime } from './deadlines.ts';
import { DAY, HOUR } from './time.ts';
import { enforceDeadlines, extend, giveTime } from './timeouts.ts';

const STEP = { type: 'step' };
const clock = {
  secondsPerTurn: 2 * 86_400,
  secondsPerGame: 3 * 86_400,
  onTimeout: 'forfeit',
  holidays: false,
};
/** Everyone is awaited at once. */
const together = { ...race, waitingFor: ({ out }) => [0, 1, 2].filter((n) => !out.includes(n)) };

function aLeagueGame(rules = race, holders = undefined) {
  const table = aTable(rules, { clock, holders, options: { goal: 9 } });
  table.game = { ...table.game, leagueId: 'league' };
  return table;
}

function after(ms, table) {
  table.moveContext.now += ms;
  table.act(enforceDeadlines);
  return table;
}

describe("a league's game", () => {
  it('is lost by a first mover who never comes, where another game would be cancelled', () => {
    expect(after(2 * DAY, aLeagueGame()).game).toMatchObject({ status: 'finished', winners: [1] });
    expect(after(2 * DAY, aTable(race, { clock })).game.status).toBe('cancelled');
  });

  it('is won by nobody if nobody comes', () => {
    const { game } = after(2 * DAY, aLeagueGame(together, ['Ann', 'Bob', 'Cy'].map(person)));
    expect(game).toMatchObject({ status: 'cancelled', winners: [] });
  });

  it('gets time from the organiser alone, and then ends that much later at most', () => {
    const table = aLeagueGame();
    expect(table.act(extend, 1).code).toBe('league-clock');
    expect(latestEnd(table.game, HOUR)).toBe(longestGameMs(clock));
    table.act(giveTime, DAY);
    expect(latestEnd(table.game, HOUR)).toBe(longestGameMs(clock) + DAY);
    expect(after(3 * DAY - 1, table).game.status).toBe('active');
    expect(after(1, table).act(giveTime, DAY).code).toBe('game-over');
  });
});

it('puts players out in the order in which their totals ran out, however late it is asked', () => {
  const table = aTable(together, { clock, holders: ['Ann', 'Bob', 'Cy'].map(person) });
  table.play(0, STEP);
  const deadlines = [DAY + 2, DAY + 3, DAY + 1];
  table.game.seats = table.game.seats.map((data, seat) => ({ ...data, deadline: deadlines[seat] }));
  expect(after(2 * DAY, table).game).toMatchObject({ left: [2, 0], winners: [1] });
});

it('reminds at 80% of a turn that the total has cut short', () => {
  const table = aLeagueGame();
  for (const hours of [47, 0, 20, 0]) after(hours * HOUR, table).play(table.waitingFor()[0], STEP);
  expect(reminderTime(table.game.seats[0], clock)).toBe(table.moveContext.now + 4 * HOUR);
});

it.each([{ secondsPerGame: undefined }, { onTimeout: 'claim' }, { holidays: undefined }])(
  'promises no end with %j',
  (change) => expect(longestGameMs({ ...clock, ...change })).toBeNull(),
);
