import { describe, expect, it } from 'vitest';
import { YARD } from '../../../../test/support/lawns/game.ts';
import { range } from '../../../engine/core/lists.ts';
import { play } from '../../../engine/core/play.ts';
import { seeded } from '../../../engine/core/random.ts';
import { accepted } from '../../../engine/core/refusal.ts';
import { gameAfter, gameBetween, person, place, TWIN } from '../odds/testing/games.ts';
import { allCells, cellName } from '../yard/cell.ts';
import { cellsOf, lawnName } from '../yard/lawn.ts';
import { faultsOf } from '../yard/layout-faults.ts';
import { randomOptions } from '../testing/variants.ts';
import { GOOSE } from '../variant.ts';
import { bots } from './index.ts';
import { expertLayout } from './packing.ts';

/** The computer's shots at a layout, in a game whose person only ever tries the next cell. */
function shotsAt(layout, level, seed) {
  const holders = [person('a'), { type: 'bot', level }];
  let game = gameAfter([place(0, layout)], { holders, seed });
  const moveContext = { now: 0, random: seeded(seed) };
  for (const cell of allCells(GOOSE).map(cellName)) {
    if (game.status === 'active')
      game = accepted(play(game, 0, { type: 'fire', cell }, moveContext));
  }
  const events = game.log.flatMap((step) => step.events);
  return events.filter(({ type, seat }) => type === 'shot' && seat === 1);
}

describe.each(Object.keys(bots))('%s', (level) => {
  it('shoots alike at two yards until a shot tells them apart', () => {
    let compared = 0;
    for (const seed of range(5)) {
      const [one, other] = [YARD, TWIN].map((layout) => shotsAt(layout, level, seed));
      const telling = one.findIndex(({ cell }) => ['H5', 'J5', 'B9', 'H8'].includes(cell));
      expect(one.slice(0, telling)).toEqual(other.slice(0, telling));
      expect(other[telling].cell).toBe(one[telling].cell);
      expect(other[telling].result).not.toBe(one[telling].result);
      compared += telling;
    }
    expect(compared).toBeGreaterThan(25);
  });

  it('plays whole games with no move refused', async () => {
    for (const seed of range(5)) {
      expect((await gameBetween(level, level, seed)).ending).toEqual({ reason: 'all-eaten' });
    }
  });
});

it('every level plays seeded random options with no move refused', async () => {
  const levels = Object.keys(bots);
  for (const seed of range(12)) {
    const [one, other] = [levels[seed % 4], levels[(seed + 1) % 4]];
    const game = await gameBetween(one, other, seed, randomOptions(100 + seed));
    expect(game.ending).toEqual({ reason: 'all-eaten' });
  }
});

it('expert beats easy', async () => {
  const games = await Promise.all(range(10).map((seed) => gameBetween('easy', 'expert', seed)));
  expect(games.filter(({ winners }) => winners[0] === 1).length).toBeGreaterThanOrEqual(9);
});

it("expert's layouts are legal, all different, and use every cell", () => {
  const random = seeded(1);
  const layouts = range(300).map(() => expertLayout(GOOSE, random));
  expect(layouts.flatMap((layout) => faultsOf(layout, GOOSE))).toEqual([]);
  expect(new Set(layouts.map((layout) => layout.map(lawnName).join())).size).toBe(300);
  expect(new Set(layouts.flat().flatMap(cellsOf)).size).toBe(100);
});
