import type { GameRecord } from '../../../shared/engine/records/schema.ts';
import { makeRecordFile, recordFileName } from '../../../shared/engine/records/record-file.ts';
import { downloadJson } from '../../ui/download.ts';

export const downloadRecord = (record: GameRecord, id: string) =>
  downloadJson(makeRecordFile(record), recordFileName(record, id));
