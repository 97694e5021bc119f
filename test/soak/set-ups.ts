import { range } from '../../shared/engine/core/lists.ts';
import { pick, type Random } from '../../shared/engine/core/random.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { checkVariant } from '../../shared/games/lawns/check-variant.ts';
import {
  BOUNDS,
  PACES,
  PRESET_NAMES,
  TOUCHING,
  TURNS,
  variantOf,
  type VariantOptions,
} from '../../shared/games/lawns/variant.ts';

/** A kind of game, and how to draw its options. */
export interface SetUp {
  kind: string;
  options?: (random: Random) => Record<string, unknown>;
}

/** A small yard keeps a game short. */
const smallLawns = (rules: VariantOptions): SetUp => ({
  kind: 'lawns',
  options: () => ({ width: 6, height: 6, lawns: [3, 2, 1], ...rules }),
});

export const SMALL_RACE = smallLawns({ pace: 'race' });

/** Random moves take five hundred to end an ordinary game of Mechs. */
const SHORTER: Record<string, Record<string, unknown>> = {
  mechs: { map: 'pit', mechs: 1, hitPoints: 30 },
};

/** Even the shortest run plays each. Together they have every value of each house rule that has few. */
export const SET_UPS: SetUp[] = [
  ...kinds.map((kind) => ({ kind, options: () => SHORTER[kind] ?? {} })),
  { kind: 'evolution', options: () => ({ sets: ['base', 'time-to-fly'] }) },
  smallLawns({ preset: 'quick', pace: 'race', touching: 'corners' }),
  smallLawns({ preset: 'classic', pace: 'race' }),
  smallLawns({ preset: 'salvo' }),
  smallLawns({ width: 15, turn: 'salvo', salvo: 7 }),
];

/** A longer run plays these too. */
export const MORE_SET_UPS: SetUp[] = [
  { kind: 'mechs' },
  { kind: 'lawns', options: (random) => ({ preset: pick(PRESET_NAMES, random) }) },
  { kind: 'lawns', options: anyHouseRules },
];

function anyHouseRules(random: Random) {
  const within = ({ min, max }: { min: number; max: number }) => min + random.below(max - min + 1);
  for (;;) {
    const rules = {
      width: within(BOUNDS.side),
      height: within(BOUNDS.side),
      lawns: range(within(BOUNDS.lawns)).map(() => within(BOUNDS.length)),
      touching: pick(TOUCHING, random),
      turn: pick(TURNS, random),
      pace: pick(PACES, random),
      salvo: pick(['lawns' as const, within(BOUNDS.salvo)], random),
    };
    if (!checkVariant(variantOf(rules))) return rules;
  }
}
