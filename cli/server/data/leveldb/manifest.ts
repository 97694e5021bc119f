import { Cursor, Damage } from './bytes.ts';

const TAG = {
  comparator: 1,
  logNumber: 2,
  nextFileNumber: 3,
  lastSequence: 4,
  compactionPoint: 5,
  tableDeleted: 6,
  tableAdded: 7,
  previousLogNumber: 9,
};

export interface Manifest {
  /** Logs from this number on hold writes that are in no table yet. */
  logNumber?: number;
  /** The size of each table file, by its number. */
  tables: Map<number, number>;
}

/** A manifest's records are edits to the list of files that make up the database. */
export function readManifest(file: string, records: Buffer[]): Manifest {
  const manifest: Manifest = { tables: new Map() };
  for (const record of records) {
    const edit = new Cursor(record);
    const skipString = () => edit.take(edit.number());
    const skipLevel = () => edit.number();
    while (edit.rest.length > 0) {
      switch (edit.number()) {
        case TAG.logNumber:
          manifest.logNumber = edit.number();
          break;
        case TAG.tableAdded:
          skipLevel();
          manifest.tables.set(edit.number(), edit.number());
          // Its first and last keys.
          skipString();
          skipString();
          break;
        case TAG.tableDeleted:
          skipLevel();
          manifest.tables.delete(edit.number());
          break;
        case TAG.compactionPoint:
          skipLevel();
          skipString();
          break;
        case TAG.comparator:
          skipString();
          break;
        case TAG.nextFileNumber:
        case TAG.lastSequence:
        case TAG.previousLogNumber:
          edit.number();
          break;
        default:
          throw new Damage(`${file} is not a list of the database's files.`);
      }
    }
  }
  return manifest;
}
