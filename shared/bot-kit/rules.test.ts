import { expect, it } from 'vitest';
import * as rules from './index.ts';

const { lawns, loadBot, playMatch, Refusal, seeded } = rules;

const shooting = (choose) => ({
  move: ({ seat, view }, random) =>
    view.phase === 'placing'
      ? { type: 'place', lawns: lawns.randomLayout(random) }
      : { type: 'fire', cell: choose(view.yards[1 - seat]) },
});

it('keeps every export that has been released', () => {
  expect(Object.keys(rules).sort().join(' ')).toBe(
    'Refusal kinds lawns loadBot playMatch playOnServer seeded',
  );
  expect(Object.keys(lawns).sort().join(' ')).toBe(
    'MARK cellsMarked finishingShots parseCell parseLayout randomLayout withOptions',
  );
});

it('speaks of cells and lawns by name', () => {
  expect(lawns.parseCell(' 7b')).toBe('B7');
  expect(lawns.parseCell('K1')).toBeInstanceOf(Refusal);
  const layout = lawns.randomLayout(seeded(1));
  expect(lawns.parseLayout(layout.toReversed().map((name) => name.toLowerCase()))).toEqual(layout);
  expect(lawns.parseLayout(layout.slice(1))).toMatchObject({ code: 'bad-layout' });
  const yard = { grid: ['oxx.......', ...Array(9).fill('..........')] };
  expect(lawns.cellsMarked(yard, lawns.MARK.bitten)).toEqual(['B1', 'C1']);
  expect(lawns.finishingShots(yard)).toEqual(['D1']);
});

it('explains its refusals in English', () => {
  const detail = 'K1 is off the yard: columns run from A to J and rows from 1 to 10.';
  expect(['K1'].map(lawns.parseCell)).toMatchObject([{ detail }]);
  expect(lawns.parseLayout(['K1']).facts.faults[0]).toMatchObject({ detail });
});

it("follows a game's own rules when it is given its options", async () => {
  const options = { preset: 'classic', width: 12 };
  const own = lawns.withOptions(options);
  expect(own.parseCell('l10')).toBe('L10');
  expect(own.parseLayout(['A1-E1', 'A2-D2', 'A3-C3', 'A4-C4', 'K5-L5'])).toHaveLength(5);
  const bot = {
    move: ({ seat, view }, random) =>
      view.phase === 'placing'
        ? { type: 'place', lawns: own.randomLayout(random) }
        : {
            type: 'fire',
            cell: lawns.cellsMarked(view.yards[1 - seat], lawns.MARK.unknown).at(-1),
          },
  };
  expect((await playMatch('lawns', [bot, bot], { seed: 1, options })).forfeits).toEqual([]);
});

it('plays a bot against a built-in computer, the same way for the same seed', async () => {
  const fired = [];
  const mine = shooting((yard) => {
    fired.push(lawns.cellsMarked(yard, lawns.MARK.unknown)[0]);
    return fired.at(-1);
  });
  const bots = [mine, await loadBot('lawns', 'medium')];
  const result = await playMatch('lawns', bots, { seed: 7 });
  const firstGame = fired.splice(0);
  expect(result).toEqual({ winners: [expect.any(Number)], forfeits: [] });
  expect([await playMatch('lawns', bots, { seed: 7 }), fired]).toEqual([result, firstGame]);
});

it('makes a bot that breaks the rules resign', async () => {
  const bots = [shooting(() => 'K1'), shooting(() => 'A1')];
  expect(await playMatch('lawns', bots, { seed: 1, options: { first: 0 } })).toMatchObject({
    winners: [1],
    forfeits: [{ seat: 0, code: 'bad-cell' }],
  });
});

it("names a programmer's mistakes", async () => {
  const bot = shooting(() => undefined);
  await expect(loadBot('lawns', 'constructor')).rejects.toThrow('Choose easy, medium');
  await expect(playMatch('lawns', [bot, bot], { seed: 1 })).rejects.toThrow('"cell" is missing');
  await expect(playMatch('lawns', [bot], { seed: 1 })).rejects.toThrow('bad-opponents');
  const misspelt = { seed: 1, options: { frist: 0 } };
  await expect(playMatch('lawns', [bot, bot], misspelt)).rejects.toThrow('"frist"');
});

it('a refusal is plain data, in English', () => {
  const refusal = { reason: 'illegal', code: 'own', detail: 'No.', facts: {} };
  expect({ ...new Refusal('illegal', 'own', 'No.') }).toEqual(refusal);
  const { detail, facts } = lawns.parseLayout(['A1']);
  expect(detail).toContain(facts.faults[0].detail);
});
