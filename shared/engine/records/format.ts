// Apart from schema.ts, so that the API can write a record without building its schema at each start.
export const RECORD_FORMAT = 'game-of-lawns/record';
export const RECORD_VERSION = 1;
