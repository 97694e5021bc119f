import { describe, expect, it } from 'vitest';
import { aTable, person } from '../../../test/support/game-driver.ts';
import { DAY } from '../clocks/time.ts';
import { claim } from '../clocks/timeouts.ts';
import { race } from '../testing/race.ts';
import { dataOf, openGame } from './game.ts';
import { resign } from './leaving.ts';
import { advance } from './play.ts';
import { join } from './seating.ts';

const STEP = { type: 'step' };
const BOT = { type: 'bot', level: 'easy' };
const three = () => aTable(race, { holders: ['Ann', 'Bob', 'Cy'].map(person) });

describe('seats', () => {
  const twoInvited = () =>
    aTable(race, { holders: [person('Ann'), { type: 'invite' }, { type: 'invite' }] });

  it('are filled in order by one invitation, and the last starts the game', () => {
    const table = twoInvited();
    expect(table.act(join, person('Bob'), true)).toEqual([{ type: 'joined', seat: 1 }]);
    expect(table.play(0, STEP).code).toBe('not-started');
    expect(table.act(join, person('Bob'), true)).toEqual([]);
    expect(table.act(join, person('Eve'), false).code).toBe('seat-taken');
    expect(table.act(join, person('Cy'), true)).toEqual([
      { type: 'joined', seat: 2 },
      { type: 'started' },
    ]);
  });

  it('open again when a guest leaves before the start', () => {
    const table = twoInvited();
    table.act(join, person('Bob'), true);
    expect(table.act(resign, 1)).toEqual([{ type: 'vacated', seat: 1 }]);
    expect(table.act(join, person('Cy'), true)).toEqual([{ type: 'joined', seat: 1 }]);
  });
});

describe('leaving', () => {
  it('lets the rest play on, until one is left', () => {
    const table = three();
    table.act(resign, 0);
    expect([table.game.status, table.waitingFor()]).toEqual(['active', [1]]);
    expect(table.play(0, STEP).code).toBe('left-game');
    table.act(resign, 2);
    expect(table.game).toMatchObject({ winners: [1], ending: { reason: 'resigned' } });
  });

  it('by timeout starts the clock of the next', () => {
    const table = three();
    table.moveContext.now = 3 * DAY;
    table.act(claim, 2);
    expect(table.game.left).toEqual([0]);
    expect(table.game.seats.map(({ deadline }) => deadline)).toEqual([null, 6 * DAY, null]);
  });

  it('ends a game that only computers would go on with', () => {
    const table = aTable(race, { holders: [person('Ann'), BOT, BOT] });
    table.act(resign, 0);
    expect(table.game).toMatchObject({ status: 'finished', winners: [1, 2] });
  });
});

it('stops a run of computer moves when time is up, and goes on when asked', () => {
  const table = aTable(race, { holders: [person('Ann'), BOT, BOT] });
  let asked = 0;
  table.moveContext.outOfTime = () => ++asked === 2;
  table.play(0, STEP);
  expect(table.waitingFor()).toEqual([2]);
  table.act(advance);
  expect([table.waitingFor(), table.view(0).scores]).toEqual([[0], [1, 1, 1]]);
});

it('lets a secret move change no time that others can see', () => {
  const table = three();
  const { movedAt, seats } = table.game;
  table.moveContext.now = DAY;
  table.play(0, { type: 'think' });
  expect(table.game).toMatchObject({ movedAt, seats });
  expect(table.told(0).length - table.told(1).length).toBe(1);
});

it('ends a game drawn at the cap on moves', () => {
  const table = three();
  for (let move = 0; move < race.maxMoves; move++) {
    expect(table.game.status).toBe('active');
    table.play(0, { type: 'think' });
  }
  expect(table.game).toMatchObject({
    status: 'finished',
    winners: [],
    ending: { reason: 'move-limit' },
  });
});

it('opens a stored game under rules that would now refuse its moves', () => {
  const table = three();
  table.play(0, STEP);
  const stricter = {
    ...race,
    decide: () => expect.unreachable(),
    outcome: () => expect.unreachable(),
  };
  expect(openGame(stricter, dataOf(table.game)).state).toEqual(table.game.state);
});
