import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import { cardName, traitName } from '../../../shared/games/evolution/sets/all-cards.ts';
import type { EvolutionMove, EvolutionTold } from '../../../shared/games/evolution/types.ts';
import { eventInWords, moveInWords } from '../../../shared/games/evolution/words.ts';
import { counted, inWords } from '../../../shared/messages/english.ts';
import { who, whose } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type EvolutionGame = Game<'evolution'>;

const STAGING: Partial<Record<EvolutionTold['type'], Omit<Narration, 'text'>>> = {
  'round-began': { sound: 'honk' },
  'played-animal': { sound: 'thud', pauseMs: 600 },
  'played-trait': { sound: 'thud', pauseMs: 800 },
  passed: { pauseMs: 350 },
  rolled: { pauseMs: 800 },
  took: { sound: 'chomp', pauseMs: 300 },
  received: { pauseMs: 500 },
  burned: { pauseMs: 600 },
  used: { pauseMs: 700 },
  attacked: { sound: 'honk', pauseMs: 1000 },
  defended: { pauseMs: 800 },
  escaped: { pauseMs: 600 },
  died: { sound: 'feast', pauseMs: 800 },
};

export function narrate(event: GameEvent<'evolution'>, game: EvolutionGame): Narration | null {
  if (isLifeEvent(event)) return null;
  const text = eventInWords(event, game.view, (seat) => who(game, seat));
  if (!text) return null;
  // Whoever plays every seat has seen it all, and would hear it again from each of them.
  if (game.view.sandbox) return { text };
  const isExtinct = event.type === 'died' && event.cause !== 'eaten';
  return { text, ...STAGING[event.type], ...(isExtinct && { sound: 'sigh' }) };
}

export function headline(game: EvolutionGame): string | null {
  const { view, you, waitingFor, status } = game;
  if (you === null || status !== 'active' || !waitingFor.includes(you)) return null;
  if (view.dice) return 'Choose the dice';
  if (view.attack) return `Defend animal ${view.attack.target}!`;
  return `${whose(game, you)} turn to ${view.phase === 'feeding' ? 'feed' : 'play'}`;
}

export function recap(events: GameEvent<'evolution'>[], game: EvolutionGame): string | null {
  if (game.view.sandbox) return null;
  const count = (...types: string[]) => events.filter(({ type }) => types.includes(type)).length;
  const lost = events.filter((event) => event.type === 'died' && event.seat === game.you).length;
  const others = count('died') - lost;
  const cards = count('played-animal', 'played-trait');
  const news = [
    lost > 0 && `you lost ${counted(lost, 'animal')}`,
    others > 0 && `others lost ${lost > 0 ? others : counted(others, 'animal')}`,
    count('round-began') > 0
      ? `round ${game.view.round} began`
      : cards > 1 && `${cards} cards were played`,
  ].filter((words) => words !== false);
  return news.length > 0 ? `${inWords(news)}.` : null;
}

export function ending({ ending, view, winners }: EvolutionGame): string | null {
  if (ending?.reason !== 'scored') return null;
  const best = view.players[winners[0] ?? 0]?.score.total ?? 0;
  const rivals = view.players.filter(({ left }, seat) => !left && !winners.includes(seat));
  const next = Math.max(0, ...rivals.map(({ score }) => score.total));
  const points = counted(best, 'point');
  if (winners.length > 1) return `The win is shared, at ${points}.`;
  return next === best ? `Level at ${points}: the discards decided.` : `By ${points} to ${next}.`;
}

/** Short, since a hint shares two lines of a phone with the chance to win. */
export function nameMove(move: EvolutionMove): string {
  switch (move.type) {
    case 'animal':
      return `${cardName(move.card)} as an animal`;
    case 'trait': {
      const { trait, animal, partner } = move;
      if (!partner) return `${traitName(trait)} on animal ${animal}`;
      return `${traitName(trait)} from ${animal} to ${partner}`;
    }
    case 'take':
      return `feeding animal ${move.animal}`;
    case 'attack':
      return `attacking ${move.target} with ${move.animal}`;
    case 'pass':
      return 'passing';
    default:
      // "Use Running" becomes "using Running".
      return moveInWords(move).replace(/^(\w+?)e?\b/, (_, stem) => `${stem.toLowerCase()}ing`);
  }
}
