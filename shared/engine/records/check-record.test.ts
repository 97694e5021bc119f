import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kinds, loadRules } from '../../games/kinds.ts';
import { lawns } from '../../games/lawns/index.ts';
import { inEnglish } from '../../messages/in-english.ts';
import { dataOf, waitingFor } from '../core/game.ts';
import { resign } from '../core/leaving.ts';
import { play } from '../core/play.ts';
import { seeded } from '../core/random.ts';
import { accepted, Refusal } from '../core/refusal.ts';
import { createGame } from '../core/seating.ts';
import { knowledgeOf, viewOf } from '../core/visibility.ts';
import { checkRecord } from './check-record.ts';
import { playOn } from './play-on.ts';
import { recordOf } from './record.ts';
import { stepsOfMoves } from './replay.ts';

const moveContext = (seed = 1) => ({ now: 0, random: seeded(seed) });
const ann = { id: 'ann', name: 'Ann' };
const person = (id) => ({ type: 'person', id, name: id });
const fileOf = (game) => JSON.parse(JSON.stringify(recordOf(game)));

function start(rules, holders) {
  const options = rules.schemas.options.parse({});
  return accepted(createGame(rules, { id: 'game', options, holders, clock: null }, moveContext()));
}

function played(game, moves = Infinity) {
  const now = moveContext();
  const [weakest] = Object.values(game.rules.bots ?? {});
  for (let made = 0; made < moves && game.status === 'active'; made++) {
    const [seat] = waitingFor(game);
    const knowledge = knowledgeOf(game, seat);
    const move = weakest?.move(knowledge, now.random) ?? knowledge.moves[0];
    game = accepted(play(game, seat, move, now));
  }
  return game;
}

const people = (count) => Array.from({ length: count }, (_, seat) => person(`p${seat}`));
const finished = played(start(lawns, people(2)));
const versusBot = start(lawns, [person('ann'), { type: 'bot', level: 'hard' }]);
const resumed = (file, request, rules = lawns) =>
  playOn(
    accepted(checkRecord(rules, file)),
    { id: 'new', person: ann, ...request },
    moveContext(2),
  );

function changed(game, change) {
  const file = fileOf(game);
  change(file);
  return file;
}

describe.each(kinds)('a record of %s', (kind) => {
  it('gives back its game, however that ended', async () => {
    const rules = await loadRules(kind);
    const begun = played(start(rules, people(rules.seats.max)), 6);
    const left = accepted(resign(begun, waitingFor(begun)[0] ?? 0, moveContext()));
    for (const game of [begun, played(begun), left, played(left, 10)]) {
      const checked = accepted(checkRecord(rules, fileOf(game)));
      expect([checked.log, checked.state, checked.winners]).toEqual([
        game.log,
        game.state,
        game.winners,
      ]);
    }
  });

  it('is refused or can be played on, whatever value in it is changed', async () => {
    const rules = await loadRules(kind);
    const game = played(start(rules, people(Math.max(2, rules.seats.min))), 12);
    const placesIn = (value) =>
      Object.entries(value ?? {}).flatMap(([key, inner]) => [
        [value, key],
        ...(typeof inner === 'object' ? placesIn(inner) : []),
      ]);
    const values = fc.oneof(fc.nat(12), fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
    const level = Object.keys(rules.bots ?? {})[0];
    const property = fc.property(fc.nat(), values, (choice, value) => {
      const file = changed(game, (whole) => {
        const places = placesIn(whole);
        const [owner, key] = places[choice % places.length];
        owner[key] = value;
      });
      const checked = checkRecord(rules, file);
      if (checked instanceof Refusal) return void expect(checked.code).toMatch(/-record$/);
      const next = playOn(checked, { id: 'new', person: ann, level }, moveContext());
      if (next instanceof Refusal) expect(next.code).toBe('cannot-play-on');
      else expect(played(next, 2).practice).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('a damaged record', () => {
  const miss = finished.log.findIndex(({ events }) => events[0].result === 'missed');
  const last = finished.log.length - 1;
  it.each([
    [
      `steps[${miss}]`,
      /"bite", where the rules give "missed"/,
      (file) => (file.steps[miss].events[0].result = 'bite'),
    ],
    [`steps[${miss}]`, /not your turn/, (file) => (file.steps[miss].seat ^= 1)],
    [`steps[${miss}]`, /"cell" is not valid/, (file) => (file.steps[miss].events[0].cell = 'P1')],
    [
      `steps[${miss}]`,
      /where the rules give nothing/,
      (file) => (file.steps[miss].events[0].pad = 'x'),
    ],
    [`steps[${miss}]`, /"draws" is a list/, (file) => (file.steps[miss].draws = [1])],
    ['steps[4]', /draws do not fit/, (file) => delete file.steps[4].draws],
    ['steps[4]', /first" is/, (file) => (file.steps[4].draws[0] ^= 1)],
    [`steps[${last}]`, /winners/, (file) => (file.steps[last].events[0].winners[0] ^= 1)],
    [`steps[${last}]`, /missing/, (file) => file.steps.pop()],
    [`steps[${last + 1}]`, /already over/, (file) => file.steps.push(file.steps[miss])],
    ['steps[9]', /not over yet/, (file) => file.steps.splice(9, last - 9)],
    ['steps', /at most 500 moves/, (file) => (file.steps = Array(20_000).fill(file.steps[0]))],
    ['seats', /not for 1 players/, (file) => file.seats.pop()],
    ['options', /"first"/, (file) => (file.options.first = 7)],
    ['format', /not the record/, (file) => delete file.format],
  ])('is refused at %s: %s', (place, reason, change) => {
    const refusal = checkRecord(lawns, changed(finished, change));
    expect(refusal).toMatchObject({ code: 'bad-record', facts: { place } });
    expect(inEnglish(refusal.message)).toMatch(reason);
  });

  it.each(
    [
      { layout: Array(10).fill('A1') },
      { layout: 'A1' },
      { plan: { cells: [null], finish: true } },
      { plan: 3 },
      { plan: { cells: Array(21).fill('A1'), finish: true } },
      { plan: { cells: [], finish: 'yes' } },
      { padding: 'x'.repeat(5000) },
      JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)),
    ].map((orders) => ({ orders })),
  )('is refused for orders that cannot be followed (%#)', ({ orders }) => {
    const file = changed(versusBot, ({ seats }) => (seats[1].orders = orders));
    expect(checkRecord(lawns, file).facts).toEqual({ place: 'seats[1]' });
  });

  it.each(kinds)('is refused for orders that %s does not know', async (kind) => {
    const rules = await loadRules(kind);
    const file = changed(start(rules, people(2)), ({ seats }) => (seats[0].orders = { nap: 1 }));
    const { message, facts } = checkRecord(rules, file);
    expect(inEnglish(message)).toContain(rules.orders ? '"nap"' : 'takes none');
    expect(facts).toEqual({ place: 'seats[0]' });
  });
});

it('reads a time that another program has put in its own zone', () => {
  const file = { ...fileOf(finished), createdAt: '1970-01-01T02:00:00+02:00' };
  expect(checkRecord(lawns, file).createdAt).toBe(0);
});

describe('versions', () => {
  it.each(['version', 'rulesVersion'])('refuses a newer %s', (field) => {
    expect(checkRecord(lawns, { ...fileOf(finished), [field]: 2 }).code).toBe('newer-record');
  });

  it('checks only the form under older rules, and keeps their version', () => {
    const later = { ...lawns, version: 2 };
    const file = changed(finished, ({ steps }) => delete steps[4].draws);
    expect(resumed(file, { move: 20 }, later).rulesVersion).toBe(1);
    file.steps[7].events[0].cell = 'P1';
    expect(checkRecord(later, file).facts.place).toBe('steps[7]');
  });
});

describe('playing on', () => {
  it('works from every move but the last, in either seat', () => {
    const moves = stepsOfMoves(finished.log).length;
    for (const move of [0, 1, 2, 3, 4, 5, 50, moves - 1]) {
      const seat = move % 2;
      const game = accepted(resumed(fileOf(finished), { move, seat, level: 'easy' }));
      expect(game.log.slice(0, move + 1)).toEqual(finished.log.slice(0, move + 1));
      expect(game.seats[seat].holder.id).toBe('ann');
      expect(checkRecord(lawns, fileOf(played(game))).status).toBe('finished');
    }
  });

  it.each([{}, { move: 999 }, { move: 5, seat: 2 }, { move: 5, level: 'best' }])(
    'refuses %j',
    (request) => {
      expect(resumed(fileOf(finished), request).code).toBe('cannot-play-on');
    },
  );

  it('says so if neither computers nor one person can fill the seats', async () => {
    const shapes = await loadRules('shapes');
    const [alone, pair] = [1, 2].map((seats) => fileOf(start(shapes, people(seats))));
    expect(resumed(alone, {}, shapes).status).toBe('active');
    expect(inEnglish(resumed(pair, {}, shapes).message)).toContain(
      'no computer to take the other seats',
    );
  });

  it('takes back a resignation', () => {
    const game = played(versusBot, 5);
    expect(resumed(fileOf(resign(game, 0, moveContext()))).log).toEqual(game.log);
  });

  it('keeps a layout that is still an order, and a paused plan', () => {
    const placed = played(versusBot, 1);
    const [lawn] = viewOf(placed, 1).yards[1].lawns.filter((name) => name.includes('-'));
    const plan = { type: 'plan', cells: [lawn.split('-')[0], 'E5', 'F7'] };
    const planned = accepted(play(placed, 0, plan, moveContext()));
    expect(viewOf(planned, 0).plan.paused).toBe(true);
    expect(versusBot.seats[1].orders.layout).toHaveLength(10);
    for (const game of [versusBot, planned]) {
      const { seats, log } = dataOf(resumed(fileOf(game)));
      expect(seats.map(({ orders }) => orders)).toEqual(game.seats.map(({ orders }) => orders));
      expect([log, seats[1].holder]).toEqual([game.log, game.seats[1].holder]);
    }
  });

  it('gives every seat to the importer in a saved shared game, or with no computers', () => {
    const shared = played(start(lawns, [person('bob'), person('bob')]), 1);
    const botless = resumed(fileOf(finished), { move: 9 }, { ...lawns, bots: undefined });
    for (const { seats } of [resumed(fileOf(shared)), botless]) {
      expect(seats.map(({ holder }) => holder.id)).toEqual(['ann', 'ann']);
    }
  });
});
