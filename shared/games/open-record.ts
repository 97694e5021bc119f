import type { Game } from '../engine/core/game.ts';
import { illegal, Refusal } from '../engine/core/refusal.ts';
import type { Rules } from '../engine/core/rules.ts';
import { checkRecord } from '../engine/records/check-record.ts';
import { parseRecord } from '../engine/records/parse-record.ts';
import { parseRecordFile } from '../engine/records/record-file.ts';
import { message } from '../messages/message.ts';
import { quote } from '../text/quote.ts';
import { isKind, loadRules } from './kinds.ts';

/** Checks a record of any kind of game by that kind's rules. */
export async function openRecord(json: unknown): Promise<Game | Refusal> {
  const record = parseRecord(json);
  if (record instanceof Refusal) return record;
  const rules = await rulesOfRecord(record);
  return rules instanceof Refusal ? rules : checkRecord(rules, record);
}

export async function rulesOfRecord({ kind }: { kind: string }): Promise<Rules | Refusal> {
  if (isKind(kind)) return loadRules(kind);
  return illegal('unknown-kind', message('records.file.unknownKind', { kind: quote(kind) }));
}

export async function openRecordFile(bytes: Uint8Array): Promise<Game | Refusal> {
  const file = parseRecordFile(bytes);
  return file instanceof Refusal ? file : openRecord(file.json);
}
