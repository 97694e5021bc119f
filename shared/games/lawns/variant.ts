export const TOUCHING = ['never', 'corners', 'allowed'] as const;
export const TURNS = ['until-miss', 'one-shot', 'salvo'] as const;
export const PACES = ['turns', 'race'] as const;

export const BOUNDS = {
  side: { min: 6, max: 15 },
  lawns: { min: 1, max: 15 },
  length: { min: 1, max: 6 },
  salvo: { min: 2, max: 7 },
} as const;

export interface Size {
  width: number;
  height: number;
}

/** The house rules of one game, with nothing left out. */
export interface Variant extends Size {
  /** Their lengths, longest first. */
  lawns: number[];
  touching: (typeof TOUCHING)[number];
  turn: (typeof TURNS)[number];
  pace: (typeof PACES)[number];
  salvo: 'lawns' | number;
}

export const GOOSE: Variant = {
  width: 10,
  height: 10,
  lawns: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  touching: 'never',
  turn: 'until-miss',
  pace: 'turns',
  salvo: 'lawns',
};

const CLASSIC: Variant = {
  ...GOOSE,
  lawns: [5, 4, 3, 3, 2],
  touching: 'allowed',
  turn: 'one-shot',
};

export const PRESET_NAMES = ['goose', 'quick', 'classic', 'salvo'] as const;

export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Record<Preset, Variant> = {
  goose: GOOSE,
  quick: { ...GOOSE, width: 7, height: 7, lawns: [3, 2, 2, 1, 1] },
  classic: CLASSIC,
  salvo: { ...CLASSIC, turn: 'salvo' },
};

export type VariantOptions = Partial<Variant> & { preset?: Preset };

export function variantOf(options: VariantOptions): Variant {
  const preset = PRESETS[options.preset ?? 'goose'];
  return {
    width: options.width ?? preset.width,
    height: options.height ?? preset.height,
    lawns: (options.lawns ?? preset.lawns).toSorted((a, b) => b - a),
    touching: options.touching ?? preset.touching,
    turn: options.turn ?? preset.turn,
    pace: options.pace ?? preset.pace,
    salvo: options.salvo ?? preset.salvo,
  };
}

/** Equal for variants that have the same legal layouts. */
export const layoutKey = ({ width, height, lawns, touching }: Variant) =>
  `${width} ${height} ${touching} ${lawns.join()}`;

/** The preset with exactly these rules, at either pace, if there is one. */
export function presetOf(variant: Variant): Preset | undefined {
  const key = (rules: Variant) =>
    [layoutKey(rules), rules.turn, rules.turn === 'salvo' && rules.salvo].join();
  return PRESET_NAMES.find((name) => key(PRESETS[name]) === key(variant));
}

const MOST_REMEMBERED = 8;

/** Remembers what is slow to work out from a variant's layouts, for the latest few variants. */
export function perLayouts<T>(make: (variant: Variant) => T): (variant: Variant) => T {
  const known = new Map<string, T>();
  return (variant) => {
    const key = layoutKey(variant);
    if (!known.has(key)) known.set(key, make(variant));
    const [oldest = key] = known.keys();
    if (known.size > MOST_REMEMBERED) known.delete(oldest);
    return known.get(key) as T;
  };
}
