import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import { cardName, traitName } from '../../../shared/games/evolution/sets/all-cards.ts';
import type { EvolutionMove, EvolutionTold } from '../../../shared/games/evolution/types.ts';
import { eventInWords, moveInWords } from '../../../shared/games/evolution/words.ts';
import { message } from '../../../shared/messages/message.ts';
import { t } from '../../language/t.ts';
import { actor } from '../../play/words/names.ts';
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
  paused: { pauseMs: 700 },
  burned: { pauseMs: 600 },
  used: { pauseMs: 700 },
  attacked: { sound: 'honk', pauseMs: 1000 },
  defended: { pauseMs: 800 },
  born: { sound: 'thud', pauseMs: 700 },
  claimed: { sound: 'thud', pauseMs: 700 },
  'turned-up': { sound: 'honk', pauseMs: 1200 },
  escaped: { pauseMs: 600 },
  died: { sound: 'feast', pauseMs: 800 },
};

export function narrate(event: GameEvent<'evolution'>, game: EvolutionGame): Narration | null {
  if (isLifeEvent(event)) return null;
  const line = eventInWords(event, game.view, (seat) => actor(game, seat));
  if (!line) return null;
  const text = t(line);
  // Whoever plays every seat has seen it all, and would hear it again from each of them.
  if (game.view.sandbox) return { text };
  const isExtinct = event.type === 'died' && event.cause !== 'eaten';
  return { text, ...STAGING[event.type], ...(isExtinct && { sound: 'sigh' }) };
}

export function headline(game: EvolutionGame): string | null {
  const { view, you, waitingFor, status } = game;
  if (you === null || status !== 'active' || !waitingFor.includes(you)) return null;
  if (view.dice) return t('evolution.headline.dice');
  if (view.question?.about === 'strike') {
    return t('evolution.headline.strike', { animal: view.question.target });
  }
  if (view.attack) return t('evolution.headline.defend', { animal: view.attack.target });
  return t(
    view.phase === 'feeding' ? 'evolution.headline.feed' : 'evolution.headline.play',
    actor(game, you),
  );
}

export function recap(events: GameEvent<'evolution'>[], game: EvolutionGame): string | null {
  if (game.view.sandbox) return null;
  const count = (...types: string[]) => events.filter(({ type }) => types.includes(type)).length;
  const lost = events.filter((event) => event.type === 'died' && event.seat === game.you).length;
  const others = count('died') - lost;
  const cards = count('played-animal', 'played-trait');
  const news = [
    lost > 0 && message('evolution.recap.youLost', { count: lost }),
    others > 0 && message('evolution.recap.othersLost', { count: others, youToo: lost > 0 }),
    count('round-began') > 0
      ? message('evolution.recap.round', { round: game.view.round })
      : cards > 1 && message('evolution.recap.cards', { count: cards }),
  ].filter((words) => words !== false);
  return news.length > 0 ? `${t(news)}.` : null;
}

export function ending({ ending, view, winners }: EvolutionGame): string | null {
  if (ending?.reason !== 'scored') return null;
  const points = view.players[winners[0] ?? 0]?.score.total ?? 0;
  const rivals = view.players.filter(({ left }, seat) => !left && !winners.includes(seat));
  const next = Math.max(0, ...rivals.map(({ score }) => score.total));
  if (winners.length > 1) return t('evolution.ending.shared', { points });
  return next === points
    ? t('evolution.ending.level', { points })
    : t('evolution.ending.won', { points, next });
}

/** Short, since a hint shares two lines of a phone with the chance to win. */
export function nameMove(move: EvolutionMove): string {
  switch (move.type) {
    case 'animal':
      return t('evolution.shortMoves.animal', { card: cardName(move.card) });
    case 'trait': {
      const { animal, partner } = move;
      const trait = traitName(move.trait);
      if (!partner) return t('evolution.shortMoves.trait', { trait, animal });
      return t('evolution.shortMoves.link', { trait, animal, partner });
    }
    case 'take':
      return t('evolution.shortMoves.take', { animal: move.animal });
    case 'attack':
      if (move.ignore) return t(moveInWords(move));
      return t('evolution.shortMoves.attack', { animal: move.animal, target: move.target });
    case 'pass':
      return t('evolution.shortMoves.pass');
    default:
      return t(moveInWords(move));
  }
}
