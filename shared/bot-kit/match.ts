import type * as z from 'zod';
import type { Move, TypesOf } from '../api/game.ts';
import * as engine from '../engine/analysis/match.ts';
import type { Random } from '../engine/core/random.ts';
import { Refusal } from '../engine/core/refusal.ts';
import type { Knowledge as KnowledgeOf, Rules } from '../engine/core/rules.ts';
import { loadRules, type Kind } from '../games/kinds.ts';
import { inEnglish } from '../messages/in-english.ts';
import { explainIssues } from '../messages/schema-errors.ts';
import { quote } from '../text/quote.ts';

/** All that a seat knows: `{seat, options, view, events, moves}`. */
export type Knowledge<K extends Kind> = Omit<KnowledgeOf<TypesOf<K>>, 'moves'> & {
  readonly moves: Move<K>[];
  /** On a server: when this seat's clock runs out, or null if it has none. */
  readonly deadline?: string | null;
};

export interface Bot<K extends Kind> {
  move(knowledge: Knowledge<K>, random: Random): Move<K> | Promise<Move<K>>;
}

export interface MatchOptions<K extends Kind> {
  /** The same seed plays the same game. */
  seed: number;
  options?: Partial<TypesOf<K>['options']>;
}

export interface MatchResult {
  winners: number[];
  /** A bot whose move is refused resigns. */
  forfeits: { seat: number; code: string; detail: string }[];
}

/** One of the server's own computers. */
export async function loadBot<K extends Kind>(kind: K, level: string): Promise<Bot<K>> {
  const { bots = {}, title } = await loadRules(kind);
  if (Object.hasOwn(bots, level)) return bots[level] as Bot<K>;
  const levels = inEnglish({ or: Object.keys(bots) });
  throw new RangeError(`${title} has no level ${quote(level)}. Choose ${levels}.`);
}

/** Plays one game with no server, a bot to a seat. */
export async function playMatch<K extends Kind>(
  kind: K,
  bots: readonly Bot<K>[],
  { seed, options = {} }: MatchOptions<K>,
): Promise<MatchResult> {
  const rules = await loadRules(kind);
  const contestants = bots.map((bot) => checking(bot, rules));
  const checkedOptions = checked(rules.schemas.options, options, 'The options');
  const match = await engine.playMatch(rules, checkedOptions, contestants, seed);
  if (match instanceof Refusal)
    throw new Error(`Refused (${match.code}): ${inEnglish(match.message)}`);
  return {
    winners: match.game.winners,
    forfeits: match.forfeits.map(({ seat, refusal: { code, message } }) => ({
      seat,
      code,
      detail: inEnglish(message),
    })),
  };
}

/** The engine trusts the form of a move, which on a server the API has checked. */
const checking = <K extends Kind>(bot: Bot<K>, { schemas }: Rules): engine.Contestant => ({
  move: async (knowledge, random) =>
    checked(schemas.move, await bot.move(knowledge as Knowledge<K>, random), 'The move'),
});

function checked<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new TypeError(inEnglish(explainIssues(result.error, value, subject)));
}
