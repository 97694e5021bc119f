import { describe, expect, test } from 'vitest';
import { aDuel } from '../../../test/support/mechs/duel.ts';
import { range } from '../../engine/core/lists.ts';
import { scripted } from '../../engine/core/random.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { bytesAtMoveCap } from '../testing/item-size.ts';
import { mechs } from './index.ts';

describe('setting up', () => {
  test('gives each side two mechs of 100 hit points, unless told otherwise', () => {
    const lineUp = (options) =>
      mechs.setUp(mechs.schemas.options.parse(options), 2).mechs.map((m) => [m.seat, m.hitPoints]);
    expect(lineUp({}).join(' ')).toBe('0,100 0,100 1,100 1,100');
    expect(lineUp({ mechs: 1, hitPoints: 30 }).join(' ')).toBe('0,30 1,30');
    expect(lineUp({ mechs: 3 })).toHaveLength(6);
  });

  test.each([0, 1])('the lot can give seat %i the first turn', (seat) => {
    const state = mechs.setUp(mechs.schemas.options.parse({}), 2);
    expect(mechs.begin(state, scripted([seat]))).toEqual([{ type: 'turn', seat }]);
  });
});

describe('a turn', () => {
  test('gives each mech two actions and a reaction, which do not carry over', () => {
    const duel = aDuel({ 1: 'C2', 3: 'D2' });
    duel.end(2);
    for (const style of ['high', 'low']) expect(duel.strike(1, 3, style).result).toBe('hit');
    expect(duel.strike(1, 3, 'low').code).toBe('no-points');
    expect(duel.counter(1, 'mid').type).toBe('prepared');
    expect(duel.dodge(1, 'high mid', 'B2').code).toBe('no-points');
    expect(duel.mech(2)).toMatchObject({ actionPoints: 2, reactionPoints: 1 });
  });

  test('clears the earlier reaction', () => {
    const duel = aDuel({ 1: 'C2', 3: 'D2' });
    duel.counter(1, 'mid');
    duel.end(3);
    expect(duel.strike(3, 1, 'mid').result).toBe('hit');
  });

  test("is one side's alone", () => {
    const duel = aDuel();
    expect(duel.play({ type: 'end' }, 1).code).toBe('not-your-turn');
    expect(inEnglish(duel.move(3, 'E2').message)).toBe(
      'Mech 3 is not one of yours. Choose 1 or 2.',
    );
  });
});

describe('a move', () => {
  test('goes four points, once a turn', () => {
    const duel = aDuel({ 1: 'A2' });
    expect(duel.move(1, 'F2').code).toBe('out-of-reach');
    expect(duel.move(1, 'E2').path).toEqual(['A2', 'B2', 'C2', 'D2', 'E2']);
    expect(duel.move(1, 'F2').code).toBe('already-moved');
    expect(duel.mech(1)).toMatchObject({ tile: 'E2', actionPoints: 1 });
  });

  test('pays two for rubble, and takes the cheapest way', () => {
    expect(aDuel({ 1: 'D2' }).move(1, 'D6').code).toBe('out-of-reach');
    expect(aDuel({ 1: 'D2' }).move(1, 'D5').path).toEqual(['D2', 'D3', 'D4', 'D5']);
    expect(aDuel({ 1: 'A3' }).move(1, 'C2').path).toEqual(['A3', 'A2', 'B2', 'C2']);
  });

  test('is blocked by walls, and by mechs of both sides', () => {
    const duel = aDuel({ 1: 'A2', 2: 'B2', 3: 'B3' });
    expect(inEnglish(duel.move(1, 'A1').message)).toContain('it is a wall');
    expect(inEnglish(duel.move(1, 'B2').message)).toContain('a mech stands there');
    const listed = duel.seenBy(0).moves.filter(({ type, mech }) => type === 'move' && mech === 1);
    expect(listed).toEqual([{ type: 'move', mech: 1, to: 'A3' }]);
  });

  test.each(['c2', ' C 2 ', '2c', 'c-2', 'C02', 'Ｃ２'])('can be to %j', (to) => {
    expect(aDuel({ 1: 'A2' }).move(1, to).path.at(-1)).toBe('C2');
  });

  test.each(['', 'I2', 'A0', 'A9', 'A2x', '22', 'С2'])('cannot be to %j', (to) => {
    expect(aDuel({ 1: 'A2' }).move(1, to).code).toBe('bad-tile');
  });
});

test('a strike takes 10 from an enemy that shares a side, and from nobody else', () => {
  const duel = aDuel({ 1: 'C2', 2: 'B2', 3: 'D2', 4: 'D3' });
  expect(duel.strike(1, 4, 'mid').code).toBe('out-of-reach');
  expect(duel.strike(1, 2, 'mid').code).toBe('bad-mech');
  duel.strike(1, 3, 'mid');
  expect(duel.mech(3).hitPoints).toBe(90);
});

describe('smoke', () => {
  test('is thrown at most three steps, twice a game', () => {
    const duel = aDuel({ 1: 'C2' });
    expect(duel.smoke(1, 'E4').code).toBe('out-of-reach');
    for (const at of ['E3', 'A1']) expect(duel.smoke(1, at).type).toBe('smoked');
    duel.end(2);
    expect(duel.smoke(1, 'C2').code).toBe('no-smoke');
    expect(duel.smoke(2, duel.mech(2).tile).type).toBe('smoked');
  });

  test("halves damage to anyone on its 3 × 3 tiles, until its owner's next turn", () => {
    const duel = aDuel({ 1: 'C2', 2: 'E2', 3: 'D2', 4: 'B2' });
    duel.smoke(1, 'C3');
    duel.smoke(2, 'C2');
    expect(duel.strike(1, 3, 'low').damage).toBe(5);
    duel.end();
    expect([duel.strike(3, 1, 'low').damage, duel.strike(3, 2, 'low').damage]).toEqual([5, 10]);
    duel.end();
    expect(duel.strike(1, 3, 'low').damage).toBe(10);
  });
});

describe('a dodge', () => {
  function dodging() {
    const duel = aDuel({ 1: 'C2', 3: 'D2', 4: 'B1' });
    duel.dodge(1, 'mid high', 'B2');
    return duel;
  }

  test.each(['high', 'mid'])('waits for a %s strike, and fires once', (style) => {
    const duel = dodging();
    duel.end();
    expect(duel.strike(3, 1, 'low').result).toBe('hit');
    expect(duel.strike(3, 1, style).result).toBe('dodged');
    expect(duel.mech(1)).toMatchObject({ tile: 'B2', hitPoints: 90 });
    expect(duel.strike(4, 1, style)).not.toHaveProperty('reaction');
  });

  test('is spent if its tile is taken, and the strike lands', () => {
    const duel = dodging();
    duel.end();
    duel.move(4, 'B2');
    expect(duel.strike(3, 1, 'high')).toMatchObject({ result: 'hit', reaction: { to: 'B2' } });
    expect(duel.mech(1)).toMatchObject({ tile: 'C2', hitPoints: 90, reaction: null });
  });

  test('is lost by a move, which gives the point back; a counter is kept', () => {
    const duel = dodging();
    duel.move(1, 'C3');
    expect(duel.mech(1)).toMatchObject({ reaction: null, reactionPoints: 1 });
    duel.counter(2, 'low');
    expect(duel.move(2, 'F7').type).toBe('moved');
    expect(duel.mech(2)).toMatchObject({ reaction: { style: 'low' }, reactionPoints: 0 });
  });

  test('needs two styles, and a tile beside it that is no wall', () => {
    const duel = aDuel({ 1: 'A2' });
    expect(duel.dodge(1, 'low low', 'B2').code).toBe('bad-styles');
    for (const to of ['A1', 'A2', 'B3']) {
      expect(inEnglish(duel.dodge(1, 'mid low', to).message)).toBe(
        'Mech 1 can dodge only to B2 or A3.',
      );
    }
  });
});

describe('a counter', () => {
  test('hurts the striker instead, once', () => {
    const duel = aDuel({ 1: 'C2', 3: 'D2', 4: 'B2' });
    duel.counter(1, 'low');
    duel.end();
    const results = [duel.strike(4, 1, 'mid'), duel.strike(3, 1, 'low'), duel.strike(4, 1, 'low')];
    expect(results.map(({ result }) => result)).toEqual(['hit', 'countered', 'hit']);
    expect([1, 3, 4].map((id) => duel.mech(id).hitPoints)).toEqual([80, 90, 100]);
  });

  test('takes 5 from a striker in smoke', () => {
    const duel = aDuel({ 1: 'C2', 3: 'D2' });
    duel.counter(1, 'low');
    duel.end();
    duel.smoke(3, 'E2');
    expect(duel.strike(3, 1, 'low')).toMatchObject({ result: 'countered', damage: 5 });
  });

  test('can win the game in the turn of the other side', () => {
    const duel = aDuel({ 1: 'C2', 2: { tile: 'D2', hitPoints: 10 } }, { mechs: 1 });
    duel.counter(1, 'low');
    duel.end();
    duel.strike(2, 1, 'low');
    expect(duel.game).toMatchObject({ winners: [0], ending: { reason: 'destroyed' } });
  });
});

describe('the end', () => {
  test('comes when the last mech of a side has left the board', () => {
    const [three, four] = ['D2', 'B2'].map((tile) => ({ tile, hitPoints: 5 }));
    const duel = aDuel({ 1: 'C2', 2: 'D3', 3: three, 4: four });
    expect(duel.strike(1, 3, 'low').destroyed).toBe(3);
    expect(duel.move(2, 'D2').type).toBe('moved');
    duel.strike(1, 4, 'low');
    expect(duel.game).toMatchObject({ winners: [0], ending: { reason: 'destroyed' } });
  });

  test('is a draw after 12 turns each without a strike, if the sums are equal', () => {
    const duel = aDuel({ 1: { hitPoints: 20 }, 3: { hitPoints: 60 }, 4: { hitPoints: 60 } });
    duel.end(23);
    expect(duel.game.status).toBe('active');
    duel.end();
    expect(duel.game).toMatchObject({ winners: [], ending: { reason: 'standoff' } });
  });

  test('is put off by a strike, and then goes to the larger sum', () => {
    const duel = aDuel({ 1: 'C2', 3: 'D2' });
    duel.end(23);
    duel.strike(3, 1, 'low');
    duel.end(24);
    expect(duel.game.status).toBe('active');
    duel.end();
    expect(duel.game).toMatchObject({ winners: [1], ending: { reason: 'standoff' } });
  });

  test('comes after 60 turns each, however many moves they hold', () => {
    const duel = aDuel({ 1: 'C2', 4: 'D2' }, { mechs: 3 });
    const listed = (mech, type) =>
      mechs
        .legalMoves(duel.game.state, duel.game.state.mover)
        .filter((move) => move.mech === mech && move.type === type);
    for (const turn of range(120)) {
      // Two mechs strike just often enough, and four make every move that costs nothing.
      const [fighter, foe] = turn % 2 ? [4, 1] : [1, 4];
      if (turn % 20 === 0) duel.strike(fighter, foe, 'low');
      duel.counter(fighter, 'high');
      for (const mech of [fighter + 1, fighter + 2]) {
        for (const type of ['dodge', 'move', 'dodge']) {
          const moves = listed(mech, type);
          duel.play(moves[(turn * 7 + mech) % moves.length]);
        }
        expect(listed(mech, 'dodge').concat(listed(mech, 'move'))).toEqual([]);
      }
      duel.end();
    }
    expect(duel.game).toMatchObject({ winners: [0], ending: { reason: 'turn-limit' } });
    expect(bytesAtMoveCap([duel.game])).toBeLessThan(100_000);
  });
});

describe('reactions are secret', () => {
  function afterPreparing(prepare) {
    const duel = aDuel({ 1: 'C2', 3: 'D3' });
    prepare(duel);
    const seen = [];
    const look = () => seen.push([duel.seenBy(1), duel.seenBy(null)]);
    const steps = [
      () => duel.move(1, 'D2'),
      () => duel.end(),
      () => duel.counter(1, 'low'),
      () => duel.dodge(2, 'mid low', 'F7'),
      () => duel.strike(3, 1, 'low'),
    ];
    look();
    for (const step of steps) {
      seen.push(step());
      look();
    }
    return seen;
  }

  test.each([
    ['a counter', (duel) => duel.counter(1, 'high')],
    ['a dodge that a move loses', (duel) => duel.dodge(1, 'mid low', 'B2')],
    ["another mech's dodge", (duel) => duel.dodge(2, 'mid low', 'F7')],
  ])('%s shows in no view, event, listed move or refusal', (_, prepare) => {
    const prepared = afterPreparing((duel) => expect(prepare(duel).type).toBe('prepared'));
    expect(prepared).toEqual(afterPreparing(() => {}));
  });

  test('setting one moves no clock', () => {
    const duel = aDuel();
    const { movedAt, seats } = duel.game;
    duel.counter(1, 'low');
    expect(duel.game).toMatchObject({ movedAt, seats });
    expect(duel.seenBy(0).view.mechs[0].reaction).toEqual({ type: 'counter', style: 'low' });
  });

  test('until the game is over', () => {
    const duel = aDuel();
    duel.end(22);
    duel.counter(1, 'low');
    duel.end(2);
    expect(duel.seenBy(null).view.mechs[0].reaction).toEqual({ type: 'counter', style: 'low' });
  });
});
