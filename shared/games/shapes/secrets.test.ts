import { expect, test } from 'vitest';
import { openGame } from '../../engine/core/game.ts';
import { range } from '../../engine/core/lists.ts';
import { legalMoves } from '../../engine/core/visibility.ts';
import { aGame } from './testing/game.ts';

const seenBy = (viewer, game) =>
  JSON.stringify([
    game.view(viewer),
    game.told(viewer),
    legalMoves(game.game, viewer),
    game.waitingFor(),
    game.game.movedAt,
    game.game.seats.map(({ deadline }) => deadline),
  ]);

/** A game whose first level brings its first `count` figures in the opposite order. */
function reversed(count) {
  const table = aGame();
  const [started, { figures }] = table.game.log[0].events;
  const dealt = {
    type: 'dealt',
    figures: [...figures.slice(0, count).reverse(), ...figures.slice(count)],
  };
  table.game = openGame(table.game.rules, { ...table.game, log: [{ events: [started, dealt] }] });
  return table;
}

test.each([2, 3, 6])('%i figures look the same in whatever order they came', (count) => {
  const [game, twin] = [aGame(), reversed(count)].map((table) => table.pickRightly(count - 1));
  expect(twin.newest()).not.toBe(game.newest());
  expect(seenBy(0, twin)).toBe(seenBy(0, game));
});

test('the newest may stand anywhere among the choices of a hint', () => {
  const places = range(30).map((seed) => {
    const game = aGame({ seed }).pickRightly(5);
    game.hint();
    expect(game.told(0).at(-1)).toEqual({ type: 'hinted', seat: 0 });
    return game.field().choices.indexOf(game.newest());
  });
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});

test('picks, hints and new levels change nothing for anyone else, the clocks included', () => {
  const game = aGame({ players: 3 }).endWith(2, 2);
  const seenByOthers = () => [1, 2, null].map((viewer) => seenBy(viewer, game));
  const before = seenByOthers();
  game.moveContext.now += 1000;
  game.pickRightly(9).hint();
  expect(game.field()).toMatchObject({ level: 2, hintsLeft: 2 });
  expect(seenByOthers()).toEqual(before);
});

test('that a run has ended is public, but not how, nor its score', () => {
  const [poor, perfect] = [aGame({ players: 2 }).endWith(1), aGame({ players: 2 }).pickRightly(24)];
  expect(poor.run(0, null)).toEqual({ ended: true, score: null, field: null });
  for (const viewer of [1, null]) {
    const [one, other] = [poor, perfect].map((game) => seenBy(viewer, game));
    expect(one).toBe(other);
  }
});

test("a player sees another's score once both their runs have ended", () => {
  const game = aGame({ players: 3 }).endWith(4, 0).endWith(2, 1).pickRightly(3, 2);
  const scoresFor = (viewer) => game.view(viewer).runs.map(({ score }) => score);
  expect(scoresFor(1)).toEqual([4, 2, null]);
  expect(scoresFor(2)).toEqual([null, null, 3]);
  expect(scoresFor(null)).toEqual([null, null, null]);
  game.pickWrongly(2);
  expect(scoresFor(null)).toEqual([4, 2, 3]);
});

test('arrivals are told only when the game ends', () => {
  const game = aGame({ players: 2 }).endWith(7, 0).pickRightly(1, 1);
  for (const viewer of [0, 1, null]) expect(JSON.stringify(game.told(viewer))).not.toMatch(/shape/);
  game.pickWrongly(1);
  const { type, levels } = game.told(null).at(-1);
  expect([type, levels.map(({ length }) => length)]).toEqual(['revealed', [6, 8]]);
  expect(levels[1][1].slot).toBe(game.field(0).miss.newest);
});
