import type { Game } from '../api/game.ts';
import type { Accepts } from '../api/routes/bots.ts';
import type { DeclineReason } from '../engine/core/decline-reasons.ts';
import { houseRuleNames, isKind, loadRules } from '../games/kinds.ts';

/** Which challenges a bot takes. By default: the usual rules, any clock, rated or not. */
export interface Terms extends Omit<Accepts, 'kinds' | 'houseRules'> {
  /** The house rules that it knows. It leaves alone a game under any others. */
  houseRules?: string[] | 'any';
}

export async function knowsRules({ houseRules = [] }: Terms, { kind, options }: Game) {
  if (houseRules === 'any' || !isKind(kind)) return true;
  const name = (await loadRules(kind)).houseRules?.nameOf(options);
  return !name || houseRules.includes(name);
}

/** Of a kind that the bot plays. Null if the challenge suits it. */
export async function whyDecline(terms: Terms, game: Game): Promise<DeclineReason | null> {
  const { minSecondsPerTurn = 0, maxSecondsPerTurn = Infinity, minSecondsPerGame = 0 } = terms;
  const total = game.clock?.secondsPerGame ?? Infinity;
  const turn = Math.min(game.clock?.secondsPerTurn ?? Infinity, total);
  if (!(await knowsRules(terms, game))) return 'rules';
  if (turn < minSecondsPerTurn || total < minSecondsPerGame) return 'too-fast';
  if (turn > maxSecondsPerTurn) return 'too-slow';
  if (terms.holidays && game.clock?.holidays === false) return 'holidays';
  if (terms.rated === !game.rated) return game.rated ? 'rated' : 'unrated';
  return null;
}

/** As the lobby shows them. */
export async function acceptsOf(terms: Terms, kinds: string[]): Promise<Accepts> {
  const known = await houseRuleNames(kinds);
  const { houseRules = [] } = terms;
  const played = known.filter((name) => houseRules === 'any' || houseRules.includes(name));
  return { ...terms, kinds, houseRules: played };
}
