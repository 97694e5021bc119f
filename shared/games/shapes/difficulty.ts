import { range } from '../../engine/core/lists.ts';
import { message, type Message } from '../../messages/message.ts';
import { COLOURS, figuresOnLevel, SHAPES, SIZES } from './figures.ts';

/** The least and the most of each number that makes a difficulty. */
export const BOUNDS = {
  shapes: { min: 1, max: SHAPES.length },
  colours: { min: 1, max: COLOURS.length },
  sizes: { min: 1, max: SIZES.length },
  levels: { min: 1, max: 12 },
  hints: { min: 0, max: 9 },
};

export type Dial = keyof typeof BOUNDS;
export type Difficulty = Record<Dial, number>;
export type CustomDifficulty = Difficulty & { name?: string };

export const LONGEST_NAME = 30;

export const DIALS = Object.keys(BOUNDS) as Dial[];

export const PRESETS = {
  easy: { shapes: 6, colours: 8, sizes: 3, levels: 3, hints: 3 },
  medium: { shapes: 4, colours: 4, sizes: 2, levels: 5, hints: 2 },
  hard: { shapes: 2, colours: 2, sizes: 1, levels: 8, hints: 1 },
} satisfies Record<string, Difficulty>;

export type Preset = keyof typeof PRESETS;
export type ChosenDifficulty = Preset | CustomDifficulty;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const DEFAULT_PRESET: Preset = 'easy';

export const numbersOf = (chosen: ChosenDifficulty): Difficulty =>
  typeof chosen === 'string' ? PRESETS[chosen] : chosen;

/** A name that a player gave stays as they typed it. */
export const difficultyName = (chosen: ChosenDifficulty): string | Message =>
  typeof chosen === 'string'
    ? message(`shapes.difficulties.${chosen}`)
    : (chosen.name ?? message('shapes.difficulties.custom'));

/** The same for difficulties whose scores can be compared, whatever they are called. */
export const difficultyKey = (chosen: ChosenDifficulty) =>
  typeof chosen === 'string' ? chosen : `custom:${DIALS.map((dial) => chosen[dial]).join('-')}`;

/**
 * A named difficulty has its own category, or it would be kept only if it beat the unnamed best.
 */
export const categoryOf = (chosen: ChosenDifficulty) =>
  difficultyKey(chosen) + (typeof chosen !== 'string' && chosen.name ? `:${chosen.name}` : '');

export const perfectScore = ({ levels }: Pick<Difficulty, 'levels'>) =>
  range(levels).reduce((sum, index) => sum + figuresOnLevel(index + 1), 0);
