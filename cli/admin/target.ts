import type { Context } from '../../functions/context.ts';
import type { Database } from '../../functions/store/database.ts';
import type { Progress } from './progress.ts';
import type { RawTable } from './raw-table.ts';

/** A server, as its host reaches it: by its table. */
export interface Site {
  /** Such as "the stack GameOfLawns in eu-west-1". */
  name: string;
  /** Where players find it. */
  url: string;
  /** No server has run on this data folder yet, so `url` is only the default. */
  isUrlGuessed?: boolean;
  database: Database;
  close(): Promise<void>;
}

/** What each of the host's tasks works with. */
export interface Job {
  site: Site;
  server: Context;
  raw: RawTable;
  progress: Progress;
  signal: AbortSignal;
}
