import { COMPUTER_NAME, type Game, type Holder } from '../core/game.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './format.ts';
import { inTurnOrder } from './replay.ts';
import type { GameRecord } from './schema.ts';

/** A game with all its secrets, and with nothing that belongs to one server: no ids, no clock. */
export function recordOf(game: Game): GameRecord {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    kind: game.kind,
    rulesVersion: game.rulesVersion,
    options: game.options,
    practice: game.practice,
    createdAt: new Date(game.createdAt).toISOString(),
    seats: game.seats.map(({ holder, orders }) => ({
      ...recordedSeat(holder),
      ...(orders !== null && { orders }),
    })),
    steps: inTurnOrder(game).map((step) => ({
      ...step,
      events: step.events.map((event) => ({ ...event })),
    })),
  };
}

function recordedSeat(holder: Holder): GameRecord['seats'][number] {
  if (holder.type === 'person')
    return { type: 'person', name: holder.seatName ?? holder.name, level: null };
  if (holder.type === 'bot') return { type: 'bot', name: COMPUTER_NAME, level: holder.level };
  return { type: 'empty', name: null, level: null };
}
