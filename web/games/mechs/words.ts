import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { sum } from '../../../shared/engine/analysis/statistics.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import {
  hitPointsOf,
  isInSmoke,
  mechOn,
  rivalOf,
  SEATS,
} from '../../../shared/games/mechs/board.ts';
import { GROUND } from '../../../shared/games/mechs/map/maps.ts';
import { columnOf, rowOf, type Tile } from '../../../shared/games/mechs/map/tile.ts';
import type { Mech, MechsView } from '../../../shared/games/mechs/types.ts';
import { eventInWords, readinessInWords, STOPS } from '../../../shared/games/mechs/words.ts';
import { counted, inWords } from '../../../shared/messages/english.ts';
import { who, whose, youFirst } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type MechsGame = Game<'mechs'>;

const PAUSES_MS: Record<string, number> = { moved: 700, smoked: 700, struck: 1300 };

export function narrate(event: GameEvent<'mechs'>, game: MechsGame): Narration | null {
  const text = !isLifeEvent(event) && eventInWords(event, game, (seat) => whose(game, seat));
  return text ? { text, pauseMs: PAUSES_MS[event.type] } : null;
}

export function recap(events: GameEvent<'mechs'>[], game: MechsGame): string | null {
  const strikes = events.filter((event) => event.type === 'struck');
  if (strikes.length === 0) return null;
  const losses = youFirst(SEATS, game.you).flatMap((seat) => {
    const suffered = strikes.filter((e) => (e.seat === seat) === (e.result === 'countered'));
    const damage = sum(suffered.map((strike) => strike.damage));
    return damage > 0 ? [`${who(game, seat)} took ${damage} damage`] : [];
  });
  return `${counted(strikes.length, 'strike')}. ${inWords(losses) || 'Nobody was hurt'}.`;
}

export function ending(game: MechsGame): string | null {
  const reason = game.ending?.reason;
  const [winner = 0] = game.winners;
  if (reason === 'destroyed') return `${whose(game, rivalOf(winner))} last mech fell.`;
  if (reason !== 'standoff' && reason !== 'turn-limit') return null;
  const sums = SEATS.map((seat) => hitPointsOf(game.view, seat)).sort((a, b) => b - a);
  return `${STOPS[reason]} Hit points: ${sums.join(' to ')}.`;
}

export const pointsInWords = ({ actionPoints, reactionPoints }: Mech) =>
  inWords([
    ...(actionPoints ? [counted(actionPoints, 'action')] : []),
    ...(reactionPoints ? ['1 reaction'] : []),
  ]);

export function mechInWords(mech: Mech, game: MechsGame): string {
  const points = pointsInWords(mech);
  return [
    `${whose(game, mech.seat)} mech ${mech.id}`,
    counted(mech.hitPoints, 'hit point'),
    counted(mech.smokes, 'smoke'),
    points && `${points} left`,
    mech.reaction && readinessInWords(mech.reaction, game.status !== 'active'),
  ]
    .filter(Boolean)
    .join(', ');
}

const GROUNDS: Record<string, string> = { [GROUND.rubble]: 'rubble', [GROUND.wall]: 'wall' };

export function tileInWords(tile: Tile, view: MechsView, game: MechsGame): string {
  const mech = mechOn(view, tile);
  const ground = GROUNDS[view.rows[rowOf(tile)]?.[columnOf(tile)] ?? ''];
  return [tile, ground, isInSmoke(view, tile) && 'smoke', mech && mechInWords(mech, game)]
    .filter(Boolean)
    .join(', ');
}
