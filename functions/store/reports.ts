import type { MadeReport } from '../../shared/api/routes/reports.ts';
import type { Receipt } from '../receipts.ts';
import { ID_LENGTH } from '../secrets.ts';
import { playerPartition } from './players.ts';
import { timelineAttributes } from './timeline.ts';
import { plainSlot } from './update.ts';

export interface StoredReport extends Omit<MadeReport, 'at'> {
  /** It begins with the reported player's id. */
  id: string;
  at: number;
  reporterId: string;
  text: string;
}

/** The reporter's own note of their latest reports, without the text. */
export interface MadeReports {
  reports: MadeReport[];
  receipts: Receipt[];
}

export const OPEN_REPORTS = 'reports';

/** A report holds the reported player's words, so it lies among their items and is deleted with them. */
export const reportSlot = (id: string) =>
  plainSlot<StoredReport>(
    { pk: playerPartition(id.slice(0, ID_LENGTH)), sk: `report#${id.slice(ID_LENGTH)}` },
    (report) => timelineAttributes(OPEN_REPORTS, report),
  );

export const madeReportsSlot = (playerId: string) =>
  plainSlot<MadeReports>({ pk: playerPartition(playerId), sk: 'made-reports' });
