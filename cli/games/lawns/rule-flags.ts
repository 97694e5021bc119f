import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  BOUNDS,
  PRESET_NAMES,
  TOUCHING,
  TURNS,
  type Size,
  type Variant,
  type VariantOptions,
} from '../../../shared/games/lawns/variant.ts';
import { usageError } from '../../errors.ts';
import type { RuleFlags } from '../terminal-view.ts';

export interface HouseRuleFlags extends RuleFlags, Omit<VariantOptions, keyof Size | 'pace'> {
  size?: Size;
  race?: boolean;
}

const span = ({ min, max }: { min: number; max: number }) => `${min} to ${max}`;

/** The flags that decide which layouts are legal. */
export const withYardFlags = (command: Command) =>
  command
    .addOption(
      new Option('--preset <name>', 'a set of house rules, which other flags override').choices(
        PRESET_NAMES,
      ),
    )
    .option('--size <size>', `the yard, as in 8 or 12x8, ${span(BOUNDS.side)} a side`, parseSize)
    .option('--lawns <lengths>', `as in 5,4,3,3,2, each ${span(BOUNDS.length)}`, parseLengths)
    .addOption(new Option('--touching <where>', 'where lawns may touch').choices(TOUCHING));

export const withHouseRuleFlags = (command: Command) =>
  withYardFlags(command)
    .addOption(new Option('--turn <rule>', 'how many shots a turn has').choices(TURNS))
    .addOption(
      new Option('--salvo <shots>', `fire salvos of ${span(BOUNDS.salvo)} shots, or "lawns"`)
        .argParser(parseSalvo)
        .implies({ turn: 'salvo' }),
    )
    .option('--race', 'each shoots a whole game in one sitting, and fewer turns win');

/** The options that these flags name. Their bounds are for the game's schema to check. */
export function readHouseRules(flags: HouseRuleFlags): Record<string, unknown> {
  const { preset, size, lawns, touching, turn, salvo, race } = flags;
  if (salvo !== undefined && turn !== 'salvo') {
    throw usageError(`Give --salvo or --turn ${turn}, not both.`);
  }
  const rules = { preset, ...size, lawns, touching, turn, salvo, pace: race ? 'race' : undefined };
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}

function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('Write columns and rows, as in 12x8, or one number for both.');
}

function parseLengths(text: string): number[] {
  if (/^\d+([\s,]+\d+)*$/.test(text.trim())) return text.trim().split(/\D+/).map(Number);
  throw new InvalidArgumentError('Write their lengths with commas, as in 5,4,3,3,2.');
}

function parseSalvo(text: string): Variant['salvo'] {
  if (text === 'lawns') return text;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write a number, or "lawns" for one shot for each uneaten lawn.');
}
