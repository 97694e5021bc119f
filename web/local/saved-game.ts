import type { GameSummary } from '../../shared/api/game.ts';
import { summarize } from '../../shared/api/present.ts';
import { seatToUse } from '../../shared/api/seats.ts';
import { openGame, type Game, type Holder, type Person } from '../../shared/engine/core/game.ts';
import type { Step } from '../../shared/engine/core/position.ts';
import { accepted, Refusal } from '../../shared/engine/core/refusal.ts';
import { newerRules, parseRecord } from '../../shared/engine/records/parse-record.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import type { GameRecord } from '../../shared/engine/records/schema.ts';
import { rulesOfRecord } from '../../shared/games/open-record.ts';

/** Whoever uses this browser holds every person's seat. */
export const PLAYER_ID = 'device';

/** How that player is shown. */
export type Owner = Pick<Person, 'name' | 'goose'>;

/** A game as this device keeps it: its record, and the little that a record leaves out. */
export interface SavedGame {
  record: GameRecord;
  /** A race's steps in the order that they were told, where the record has them in turn order. */
  log?: Step[];
  /** For lists, which then need no rules. It also has the game's id and the names of its seats. */
  summary: GameSummary;
}

export function pack(game: Game): SavedGame {
  return {
    record: recordOf(game),
    ...(game.log.some(({ early }) => early) && { log: game.log }),
    summary: summarize(game, PLAYER_ID, accepted(seatToUse(game, PLAYER_ID))),
  };
}

/** As on the server, the steps are applied and not judged, so a fix to the rules spoils no game. */
export async function unpack({ log, summary, ...saved }: SavedGame): Promise<Game | Refusal> {
  const record = parseRecord(saved.record);
  if (record instanceof Refusal) return record;
  const rules = await rulesOfRecord(record);
  if (rules instanceof Refusal) return rules;
  const { kind, rulesVersion, options, practice } = record;
  return (
    newerRules(rules, record) ??
    openGame(rules, {
      id: summary.id,
      kind,
      rulesVersion,
      options,
      practice,
      clock: null,
      invite: null,
      createdAt: Date.parse(record.createdAt),
      movedAt: Date.parse(summary.movedAt),
      seats: summary.seats.map((seat, at) => ({
        holder: holderOf(seat),
        deadline: null,
        orders: record.seats[at]?.orders ?? null,
      })),
      log: log ?? record.steps,
    })
  );
}

const holderOf = ({ level, name, seatName, goose }: GameSummary['seats'][number]): Holder =>
  level === null
    ? { type: 'person', id: PLAYER_ID, name: name ?? '', seatName, goose }
    : { type: 'bot', level };
