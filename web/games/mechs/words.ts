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
import { message } from '../../../shared/messages/message.ts';
import { t } from '../../language/t.ts';
import { actor, youFirst } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type MechsGame = Game<'mechs'>;

const PAUSES_MS: Record<string, number> = { moved: 700, smoked: 700, struck: 1300 };

export function narrate(event: GameEvent<'mechs'>, game: MechsGame): Narration | null {
  const line = !isLifeEvent(event) && eventInWords(event, game, (seat) => actor(game, seat));
  return line ? { text: t(line), pauseMs: PAUSES_MS[event.type] } : null;
}

export function recap(events: GameEvent<'mechs'>[], game: MechsGame): string | null {
  const strikes = events.filter((event) => event.type === 'struck');
  if (strikes.length === 0) return null;
  const losses = youFirst(SEATS, game.you).flatMap((seat) => {
    const suffered = strikes.filter((e) => (e.seat === seat) === (e.result === 'countered'));
    const damage = sum(suffered.map((strike) => strike.damage));
    return damage > 0 ? [message('mechs.recap.loss', { ...actor(game, seat), damage })] : [];
  });
  return t('mechs.recap.strikes', { count: strikes.length, hurt: losses.length, losses });
}

export function ending(game: MechsGame): string | null {
  const reason = game.ending?.reason;
  const [winner = 0] = game.winners;
  if (reason === 'destroyed') return t('mechs.ending.destroyed', actor(game, rivalOf(winner)));
  if (reason !== 'standoff' && reason !== 'turn-limit') return null;
  const sums = SEATS.map((seat) => hitPointsOf(game.view, seat));
  return t('mechs.ending.stopped', {
    reason: STOPS[reason],
    more: Math.max(...sums),
    fewer: Math.min(...sums),
  });
}

export const hasPoints = (mech: Mech) => Boolean(mech.actionPoints || mech.reactionPoints);

/** The parameters of any sentence about the points that a mech has left. */
export const pointsOf = ({ actionPoints, reactionPoints }: Mech) => ({
  actions: actionPoints,
  reaction: Boolean(reactionPoints),
});

export const mechInWords = (mech: Mech, game: MechsGame) =>
  [
    t('mechs.mech.name', { ...actor(game, mech.seat), mech: mech.id }),
    t('mechs.mech.hitPoints', { count: mech.hitPoints }),
    t('mechs.mech.smokes', { count: mech.smokes }),
    hasPoints(mech) && t('mechs.mech.pointsLeft', pointsOf(mech)),
    mech.reaction && t(readinessInWords(mech.reaction, game.status !== 'active')),
  ]
    .filter(Boolean)
    .join(', ');

export function tileInWords(tile: Tile, view: MechsView, game: MechsGame): string {
  const mech = mechOn(view, tile);
  const ground = view.rows[rowOf(tile)]?.[columnOf(tile)];
  return [
    tile,
    ground === GROUND.rubble && t('mechs.map.rubble'),
    ground === GROUND.wall && t('mechs.map.wall'),
    isInSmoke(view, tile) && t('mechs.map.smoke'),
    mech && mechInWords(mech, game),
  ]
    .filter(Boolean)
    .join(', ');
}
