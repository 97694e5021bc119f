import type { Game } from '../../../../shared/api/client/index.ts';
import { checkVariant } from '../../../../shared/games/lawns/check-variant.ts';
import { BOUNDS, GOOSE, variantOf, type Variant } from '../../../../shared/games/lawns/variant.ts';
import { message, type Message } from '../../../../shared/messages/message.ts';

export type LawnsOptions = Partial<Game<'lawns'>['options']>;

/** Names only the rules that differ, so that an older version can open a usual game's record. */
export function withRules(options: LawnsOptions, change: Partial<Variant>): LawnsOptions {
  const variant = variantOf({ ...options, ...change });
  if (variant.turn !== 'salvo') variant.salvo = GOOSE.salvo;
  const unusual = Object.entries(variant).filter(
    ([name, value]) => String(value) !== String(GOOSE[name as keyof Variant]),
  );
  return { first: options.first, hints: options.hints, ...Object.fromEntries(unusual) };
}

export function whyNot(options: LawnsOptions): Message | null {
  const variant = variantOf(options);
  const count = variant.lawns.length;
  const { min, max } = BOUNDS.lawns;
  if (count < min || count > max) return message('lawnsSetUp.lawnCount', { min, max, count });
  return checkVariant(variant)?.message ?? null;
}
