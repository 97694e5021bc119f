import { describe, expect, it } from 'vitest';
import { aGame, CLASSIC_YARD, YARD } from '../../../../test/support/lawns/game.ts';
import { hintSchema, reviewSchema } from '../../../engine/analysis/advice-schemas.ts';
import { hintFor, hintsAllowed } from '../../../engine/analysis/hints.ts';
import { review, worstMoves } from '../../../engine/analysis/review.ts';
import { waitingFor } from '../../../engine/core/game.ts';
import { resign } from '../../../engine/core/leaving.ts';
import { range } from '../../../engine/core/lists.ts';
import { play } from '../../../engine/core/play.ts';
import { seeded } from '../../../engine/core/random.ts';
import { accepted } from '../../../engine/core/refusal.ts';
import { rewound } from '../../../engine/records/replay.ts';
import { lawns } from '../index.ts';
import { randomOptions } from '../testing/variants.ts';
import { fire, gameAfter, gameBetween, person, place, TWIN } from './testing/games.ts';
import { chanceOfFirst } from './win-chances.ts';

const placed = [place(0, YARD), place(1, YARD)];
const withHints = (...moves) => gameAfter([...placed, ...moves], { hints: true });
const resigned = (game) => resign(game, 0, { now: 0, random: seeded(1) });
const allButJ5 = 'A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5 D5 F5 H5'.split(' ');

describe('hints', () => {
  it('are allowed against the computer, and between people only by the options', () => {
    const against = (holder, hints) => gameAfter([], { holders: [person('a'), holder], hints });
    expect(hintsAllowed(against({ type: 'bot', level: 'easy' }))).toBe(true);
    expect(hintsAllowed(against(person('b'), true))).toBe(true);
    expect(hintsAllowed(against(person('a')))).toBe(false);
    expect(hintsAllowed(against({ type: 'invite' }))).toBe(false);
    expect(hintFor(gameAfter(placed), 0)).toMatchObject({ code: 'no-hints' });
    expect(hintFor(against({ type: 'invite' }, true), 0)).toMatchObject({ code: 'not-started' });
    expect(hintFor(resigned(withHints()), 1)).toMatchObject({ code: 'game-over' });
  });

  it('suggest no shot while lawns are placed', () => {
    const hint = hintFor(gameAfter([], { hints: true }), 0);
    expect(hint).toMatchObject({ move: null, chances: [0.5, 0.5] });
  });

  it('point along a bitten lawn, in rows and columns as the grid has them', () => {
    const hint = hintFor(withHints(fire(0, 'A1'), fire(0, 'B1')), 0);
    expect(hintSchema(lawns.schemas.move, lawns.advisor.schemas.hint).parse(hint)).toEqual(hint);
    expect(hint.move).toEqual({ type: 'fire', cell: 'C1' });
    expect(hint.detail.odds[0].slice(0, 3)).toEqual([0, 0, 1]);
    expect(hint.detail.odds[1].slice(0, 3)).toEqual([0, 0, 0]);
  });

  it('tell nothing of lawns that have not been found', () => {
    const [one, other] = [YARD, TWIN].map((layout) => {
      const moves = [place(0, YARD), place(1, layout), fire(0, 'A1'), fire(0, 'J10')];
      return hintFor(gameAfter(moves, { hints: true }), 0);
    });
    expect(one).toEqual(other);
  });

  it('favour the seat that is far ahead, whoever asks', () => {
    const game = withHints(...allButJ5.map((cell) => fire(0, cell)), fire(0, 'J10'));
    for (const seat of [0, 1]) {
      const { chances } = hintFor(game, seat);
      expect(chances[0]).toBeGreaterThan(0.6);
      expect(chances[0] + chances[1]).toBeCloseTo(1);
    }
  });

  it('give both seats the same chances, and the first to shoot the edge of a tie', () => {
    const game = gameAfter([place(0, YARD), place(1, TWIN)], { hints: true });
    const { chances } = hintFor(game, 0);
    expect(chances[0]).toBeCloseTo(0.52, 2);
    expect(hintFor(game, 1).chances).toEqual(chances);
  });
});

it('gives a tie in turns to the seat that shoots first', () => {
  expect(chanceOfFirst([0, 1, 0], [0, 1, 0])).toBe(1);
  expect(chanceOfFirst([0, 0.5, 0.5], [0.25, 0.25, 0.5])).toBe(0.625);
});

describe('a review', () => {
  it('waits for the end of the game', () => {
    expect(review(withHints())).toMatchObject({ code: 'not-finished' });
  });

  it('sets each shot beside the best one', () => {
    const shots = ['A1', 'B1', 'C1', 'D1', 'F1', 'G1', 'E2'].map((cell) => fire(0, cell));
    const verdicts = review(resigned(withHints(...shots))).moves.flatMap((m) => m.verdict ?? []);
    expect(verdicts).toHaveLength(7);
    expect(verdicts[2]).toMatchObject({ best: { cell: 'C1' }, loss: 0 });
    expect(verdicts[6]).toEqual({
      best: { type: 'fire', cell: 'H1' },
      loss: 1,
      detail: { odds: 0, bestOdds: 1 },
    });
  });

  it('ends with the result, also after a resignation', () => {
    const { moves } = review(resigned(withHints(fire(0, 'J10'))));
    expect(moves.at(-2).chances[0]).toBeCloseTo(0.52, 1);
    expect(moves.at(-1).chances).toEqual([0, 1]);
  });

  it('finds no fault with a first shot, wherever it falls', () => {
    for (const cell of ['A1', 'B2', 'C3', 'E5', 'E10']) {
      expect(review(resigned(withHints(fire(0, cell)))).moves.at(-1).verdict.loss).toBe(0);
    }
  });

  it('never marks the hinted shot, whatever its own estimate says', () => {
    const { move } = hintFor(withHints(), 0);
    const judge = () => ({ best: { type: 'fire', cell: 'E5' }, loss: 0.5, detail: {} });
    const rules = { ...lawns, advisor: { ...lawns.advisor, judge } };
    const verdictOn = (cell) =>
      review({ ...resigned(withHints(fire(0, cell))), rules }).moves.at(-1).verdict;
    expect(verdictOn(move.cell)).toBeUndefined();
    expect(verdictOn('B2').loss).toBe(0.5);
  });

  it("picks out a seat's three costliest mistakes, in the order of play", () => {
    const moves = [0.3, 0.9, 0, 1, 0.4, 0.5].map((loss) => ({ seat: 0, verdict: { loss } }));
    moves.push({ seat: 1, verdict: { loss: 1 } }, { seat: 1, verdict: { loss: 0 } }, { seat: 1 });
    expect([worstMoves(moves, 0), worstMoves(moves, 1)]).toEqual([[2, 4, 6], [7]]);
  });

  it('follows a whole game from an even start to its winner, in little space', async () => {
    const game = await gameBetween('expert', 'easy', 1);
    const whole = review(game);
    const { moves } = reviewSchema(lawns.schemas.move, lawns.advisor.schemas.verdict).parse(whole);
    const judged = moves.filter(({ verdict }) => verdict);
    const shots = game.log.flatMap(({ events }, step) => (events[0].type === 'shot' ? [step] : []));
    expect(judged.map(({ step }) => step)).toEqual(shots);
    expect(moves[0].chances).toEqual([0.5, 0.5]);
    expect(moves.at(-1).chances[game.winners[0]]).toBe(1);

    const lossOf = (seat) =>
      judged.reduce((loss, move) => loss + (move.seat === seat ? move.verdict.loss : 0), 0);
    expect(lossOf(1)).toBeGreaterThan(5 * lossOf(0));
    expect(JSON.stringify(whole).length).toBeLessThan(20_000);
  });
});

describe('under other rules', () => {
  it.each(range(6))(
    'the hint of random options %i is a legal move, with odds for each cell',
    async (seed) => {
      const options = { ...randomOptions(200 + seed), pace: 'turns' };
      const end = await gameBetween('medium', 'medium', seed, options);
      const game = rewound(end, Math.max(5, end.log.length >> 1));
      const [seat] = waitingFor(game);
      const hint = hintFor(game, seat);
      expect(hintSchema(lawns.schemas.move, lawns.advisor.schemas.hint).parse(hint)).toEqual(hint);
      expect(hint.detail.odds.map(({ length }) => length)).toEqual(
        Array(options.height).fill(options.width),
      );
      accepted(play(game, seat, hint.move, { now: 0, random: seeded(1) }));
    },
  );

  it('a review marks a salvo that leaves bitten lawns alone', () => {
    const options = { preset: 'salvo', salvo: 2 };
    const game = aGame({ yards: [CLASSIC_YARD, CLASSIC_YARD], options });
    for (const cells of ['A1 B1', 'J1 J2', 'J1 J10']) game.salvo(cells.split(' '));
    const whole = review(resigned(game.game));
    const { moves } = reviewSchema(lawns.schemas.move, lawns.advisor.schemas.verdict).parse(whole);
    expect(moves.at(-3).verdict.loss).toBe(0);
    expect(moves.at(-2).chances[0]).toBeGreaterThan(0.5);
    expect(moves.at(-1).verdict.best.cells).toContain('C1');
    expect(moves.at(-1).verdict.loss).toBeGreaterThan(0.25);
  });
});
