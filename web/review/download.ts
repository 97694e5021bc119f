import type { GameRecord } from '../../shared/api/record.ts';
import { makeRecordFile, recordFileName } from '../../shared/engine/record-file.ts';

/** Safari reads the address some time after the click. */
const KEPT_MS = 60_000;

export function downloadRecord(record: GameRecord, id: string) {
  const href = URL.createObjectURL(
    new Blob([makeRecordFile(record)], { type: 'application/json' }),
  );
  const download = recordFileName(record, id);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
