import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '../../../functions/store/item.ts';
import { loadRules } from '../../../shared/games/kinds.ts';
import { ITEM_TYPES } from '../../support/table-calls.ts';

// A sample is a folder: a backup of a made-up server, and what its players were shown at the time.
// Their tokens and keys open nothing but that backup.

const SAMPLES = join(import.meta.dirname, '../samples');
export const KEPT_OPENAPI = join(SAMPLES, 'openapi.json');

/** A new type of item calls for a new sample, beside those of earlier releases. */
export const SERVER_SAMPLE = `format-${FORMAT}-server-${ITEM_TYPES.length}-types`;

export const sampleOfKind = async (kind) =>
  `format-${FORMAT}-${kind}-rules-${(await loadRules(kind)).version}`;

export const filesOf = (name) => ({
  backup: join(SAMPLES, name, 'backup.jsonl'),
  shown: join(SAMPLES, name, 'shown.json'),
  record: join(SAMPLES, name, 'record.json'),
});

export const sampleNames = () => readdirSync(SAMPLES).filter((name) => name.startsWith('format-'));

export const hasRecord = (name) => existsSync(filesOf(name).record);

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
