import type { Settings } from './settings.ts';

/** An index holds keys only and is read little, so each gets a share of the table's caps. */
export function throughputCaps({ readUnitsPerSecond, writeUnitsPerSecond }: Settings['throttle']) {
  return {
    table: { MaxReadRequestUnits: readUnitsPerSecond, MaxWriteRequestUnits: writeUnitsPerSecond },
    index: {
      MaxReadRequestUnits: Math.ceil(readUnitsPerSecond / 4),
      MaxWriteRequestUnits: Math.ceil(writeUnitsPerSecond / 2),
    },
  };
}
