import { makeRecordFile, recordFileName } from '../../../shared/engine/records/record-file.ts';
import type { GameRecord } from '../../../shared/engine/records/schema.ts';
import { download } from '../../ui/download.ts';

export const downloadRecord = (record: GameRecord, id: string) =>
  download(makeRecordFile(record), recordFileName(record, id));
