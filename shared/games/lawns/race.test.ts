import fc from 'fast-check';
import { expect, it } from 'vitest';
import { person } from '../../../test/support/game-driver.ts';
import { aGame, YARD } from '../../../test/support/lawns/game.ts';
import { presentEvents, presentGame } from '../../api/present.ts';
import { hintFor } from '../../engine/analysis/hints.ts';
import { review } from '../../engine/analysis/review.ts';
import { resign } from '../../engine/core/leaving.ts';
import { range } from '../../engine/core/lists.ts';
import { pick, seeded, shuffled } from '../../engine/core/random.ts';
import { accepted } from '../../engine/core/refusal.ts';
import { checkRecord } from '../../engine/records/check-record.ts';
import { playOn } from '../../engine/records/play-on.ts';
import { recordOf } from '../../engine/records/record.ts';
import { lawns } from './index.ts';
import { GOOSE, variantOf } from './variant.ts';
import { allCells, cellName } from './yard/cell.ts';
import { cellsOf, lawnName, lawnNamed } from './yard/lawn.ts';
import { randomLayout } from './yard/random-layout.ts';

const BITES = YARD.map(lawnNamed).flatMap(cellsOf).map(cellName);
const MISSES = allCells(GOOSE)
  .map(cellName)
  .filter((cell) => !BITES.includes(cell));

const aRace = ({ options, ...more } = {}) =>
  aGame({ ...more, options: { ...options, pace: 'race' } });
const run = (race, seat, cells) => cells.flatMap((cell) => accepted(race.fire(cell, seat)));
const clear = (race, seat, misses) => run(race, seat, [...MISSES.slice(0, misses), ...BITES]);
const shotsOf = (events, shooter) =>
  events.filter(({ type, seat }) => type === 'shot' && seat === shooter);

it.each([
  [0, 29],
  [1, 30],
])('against 30 misses, with seat %i first, is won with %i and lost at the next', (first, most) => {
  const [won, lost] = range(2).map(() => aRace({ first }));
  for (const race of [won, lost]) clear(race, 0, 30);
  expect(won.waitingFor()).toEqual([1]);
  expect(won.fire(MISSES.at(-1), 0).code).toBe('not-your-turn');
  clear(won, 1, most);
  expect(won.game.winners).toEqual([1]);

  run(lost, 1, MISSES.slice(0, most));
  expect(lost.game.status).toBe('active');
  lost.fire(MISSES[most], 1);
  expect(lost.game).toMatchObject({ status: 'finished', winners: [0] });
});

it("shows the opponent's turns as one's own catch up, and a spectator what both have reached", () => {
  const race = aRace();
  run(race, 0, ['A1', 'J10', 'J9', 'B1', 'J8']);
  const seen = (viewer) =>
    shotsOf(race.told(viewer), 0)
      .map(({ cell }) => cell)
      .join(' ');
  expect([0, 1, null].map(seen)).toEqual(['A1 J10 J9 B1 J8', 'A1 J10', 'A1 J10']);
  run(race, 1, ['A1', 'J10']);
  expect([0, 1, null].map(seen)).toEqual(['A1 J10 J9 B1 J8', 'A1 J10 J9', 'A1 J10 J9']);
  expect([0, 1, null].map((viewer) => race.view(viewer).yards[1].turns)).toEqual([3, 2, 2]);
  expect(race.fire('J8', 0)).toMatchObject({ code: 'already-shot' });
});

/** Small random rules, two layouts, and an order of shots for each seat. */
function aDuel(random) {
  const options = {
    preset: 'quick',
    turn: pick(['until-miss', 'one-shot'], random),
    touching: pick(['never', 'corners', 'allowed'], random),
    hints: true,
  };
  const variant = variantOf(options);
  const yards = range(2).map(() => randomLayout(variant, random).map(lawnName));
  const lists = range(2).map(() => shuffled(allCells(variant).map(cellName), random));
  return { table: { options, yards, first: random.below(2) }, lists };
}

/** Plays to the end. `choose` picks one of the awaited seats. */
function played(game, lists, choose, afterEach) {
  const left = lists.map((list) => [...list]);
  while (game.game.status === 'active') {
    const seat = choose(game.waitingFor());
    accepted(game.fire(left[seat].shift(), seat));
    afterEach?.();
  }
  return game;
}

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seeded(seed))),
    { seed: 1, numRuns },
  );

it('has the winner and the record of the alternating game, however the shots interleave', () => {
  forSeeds(40, (random) => {
    const { table, lists } = aDuel(random);
    const inTurns = played(aGame(table), lists, ([seat]) => seat);
    const lean = pick([0, 2, 5, 8, 10], random);
    const race = aRace(table);
    let told = ['', ''];
    // A client that pages through the events must never find an earlier one changed.
    function expectOnlyAdded() {
      const now = [0, 1].map((seat) =>
        race
          .told(seat)
          .map((event) => event.type + event.seat + event.cell)
          .join(),
      );
      expect(now.every((events, seat) => events.startsWith(told[seat]))).toBe(true);
      told = now;
    }
    played(race, lists, (seats) => seats.at(random.below(10) < lean ? 0 : -1), expectOnlyAdded);

    expect(race.game.winners).toEqual(inTurns.game.winners);
    expect(recordOf(race.game).steps).toEqual(recordOf(inTurns.game).steps);
    expect(race.told(null)).toEqual(inTurns.told(null));
    for (const seat of [0, 1]) {
      expect(race.view(seat)).toEqual(inTurns.view(seat));
      expect(shotsOf(race.told(seat), 1 - seat)).toEqual(shotsOf(inTurns.told(seat), 1 - seat));
    }
  });
});

it('looks the same to the one behind and to a spectator, whatever has been fired ahead', () => {
  let differed = 0;
  forSeeds(40, (random) => {
    const { table, lists } = aDuel(random);
    const moves = random.below(30);
    const twins = range(2).map(() => aRace(table));
    const reference = aGame(table);
    const left = lists.map((list) => [...list]);
    const behind = random.below(2);
    for (let made = 0; made < moves || reference.waitingFor()[0] !== behind; made++) {
      const [seat] = reference.waitingFor();
      const cell = left[seat].shift();
      for (const game of [reference, ...twins]) game.fire(cell, seat);
    }
    const ahead = 1 - behind;
    for (const twin of twins) {
      twin.moveContext.now += 1 + random.below(1000);
      run(twin, ahead, shuffled(left[ahead], random).slice(0, random.below(12)));
    }
    if (twins[0].game.log.length !== twins[1].game.log.length) differed++;
    const [one, other] = twins.map(({ game }) =>
      [behind, null].map((viewer) => [
        presentGame(game, { origin: '' }, viewer),
        presentEvents(game, viewer),
      ]),
    );
    expect(one).toEqual(other);
  });
  expect(differed).toBeGreaterThan(30);
});

it('gives hints from what each seat has seen, and no shot to one that has finished', () => {
  const [ahead, level] = range(2).map(() => aRace({ first: 1, options: { hints: true } }));
  clear(ahead, 0, 3);
  expect(hintFor(ahead.game, 1)).toEqual(hintFor(level.game, 1));
  expect(hintFor(ahead.game, 0)).toMatchObject({ move: null, chances: [1, 0] });
});

it('is reviewed as the alternating game', () => {
  const [race, inTurns] = [aRace(), aGame()];
  run(race, 1, ['J10', 'A1', 'J9', 'J8', 'J7']);
  run(race, 0, ['J10', 'J9']);
  for (const cell of ['J10', 'J10', 'J9', 'A1', 'J9']) inTurns.fire(cell);
  for (const game of [race, inTurns]) game.act(resign, 0);
  expect(review(race.game)).toEqual(review(inTurns.game));
  expect(accepted(checkRecord(lawns, recordOf(race.game))).winners).toEqual([1]);
});

it('fires a whole plan at once', () => {
  const race = aRace({ first: 1 });
  expect(shotsOf(race.plan(0, ['J10', 'J9', 'A1', 'J8']), 0)).toHaveLength(3);
  expect(race.view(0).plan).toMatchObject({ cells: ['J8'], paused: true });
});

function againstComputer() {
  const holders = [person('Ann'), { type: 'bot', level: 'medium' }];
  const race = aRace({ holders, yards: [YARD] });
  run(race, 0, ['J10', 'J9', 'J8', 'J7']);
  return race;
}

it('is run by the computer at once, and can be saved and played on with that run', () => {
  const race = againstComputer();
  expect(race.waitingFor()).toEqual([0]);
  const saved = accepted(checkRecord(lawns, JSON.parse(JSON.stringify(recordOf(race.game)))));
  const resume = (move) =>
    accepted(playOn(saved, { id: 'next', person: person('Ann'), move }, race.moveContext));
  expect(resume()).toMatchObject({ state: race.game.state, early: race.game.early });
  expect(resume(5).early).not.toEqual(race.game.early);
});

it.each([{ seat: 1 }, { level: 'expert' }])(
  'is played on with %j without the shots that another player had fired ahead',
  (choice) => {
    const race = againstComputer();
    const saved = accepted(checkRecord(lawns, recordOf(race.game)));
    const request = { id: 'next', person: person('Ann'), ...choice };
    const next = accepted(playOn(saved, request, { ...race.moveContext, outOfTime: () => true }));
    expect(next).toMatchObject({ state: race.game.state, early: [] });
  },
);

it('refuses a record whose early moves are not marked, or are marked in a game of turns', () => {
  const unmarked = recordOf(againstComputer().game);
  delete unmarked.steps.at(-1).early;
  const inTurns = recordOf(againstComputer().game);
  inTurns.options = { first: 0 };
  for (const record of [unmarked, inTurns])
    expect(checkRecord(lawns, record).code).toBe('bad-record');
});
