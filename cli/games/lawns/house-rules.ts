import { isMyTurn, type Game } from '../../../shared/api/client/index.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import {
  presetOf,
  variantOf,
  type Variant,
  type VariantOptions,
} from '../../../shared/games/lawns/variant.ts';
import { counted } from '../../terminal/english.ts';
import { isOnlySeat, nameOf } from '../seats.ts';
import type { HouseRules } from '../terminal-view.ts';

const TOUCHING = {
  never: 'Lawns never touch.',
  corners: 'Lawns may touch at corners.',
  allowed: 'Lawns may touch.',
};

const RACE =
  'A race: shoot your whole game whenever you like. A clock covers all of it.\n' +
  'Fewer turns win, and the first shooter wins a tie.';

export function houseRules(options: VariantOptions): HouseRules | null {
  const variant = variantOf(options);
  const { width, height, lawns, touching, pace } = variant;
  const preset = presetOf(variant);
  if (preset === 'goose') return pace === 'race' ? { name: 'race', description: RACE } : null;
  const description =
    `House rules${preset ? ` (${preset})` : ''}: ` +
    `a yard of ${width}x${height}, with lawns of ${lawns.join(' ')}.\n` +
    `${TOUCHING[touching]} ${describeTurn(variant)}`;
  const name = preset ?? `house rules, ${width}x${height}`;
  return pace === 'race'
    ? { name: `${name}, race`, description: `${description}\n${RACE}` }
    : { name, description };
}

function describeTurn({ turn, salvo }: Variant): string {
  if (turn === 'until-miss') return 'A turn lasts until a miss.';
  if (turn === 'one-shot') return 'A turn is one shot.';
  return salvo === 'lawns'
    ? "A turn is a salvo, with a shot for each of the shooter's uneaten lawns."
    : `A turn is a salvo of ${salvo} shots.`;
}

/** The size of the viewer's salvo, or how far a race has come. */
export function progress(game: Game<'lawns'>): string | null {
  const { view, you, options, status } = game;
  if (status !== 'active' || view.phase !== 'shooting') return null;
  if (variantOf(options).pace === 'race') return raceProgress(game);
  const salvo = you === null ? undefined : at(view.yards, opponentOf(you)).salvo;
  return salvo && isMyTurn(game) ? `Fire a salvo of ${counted(salvo, 'shot')}.` : null;
}

function raceProgress(game: Game<'lawns'>): string | null {
  const { view, you, options, waitingFor } = game;
  if (you === null) return null;
  const { turns, uneaten } = at(view.yards, opponentOf(you));
  if (uneaten.length === 0) {
    // A turn that lasts until a miss is still open after the last Ate.
    const needed = variantOf(options).turn === 'until-miss' ? turns + 1 : turns;
    return `${nameOf(game, you)} cleared the yard in ${counted(needed, 'turn')}.`;
  }
  const whose = isOnlySeat(game, you) ? 'your' : `${nameOf(game, you)}'s`;
  const other = opponentOf(you);
  const finished = waitingFor.includes(other) ? '' : ` ${nameOf(game, other)} has finished.`;
  return `Turn ${turns + 1} of ${whose} run.${finished}`;
}
