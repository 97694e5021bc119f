import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '../../../functions/store/item.ts';
import { kinds, loadRules } from '../../../shared/games/kinds.ts';
import { ITEM_TYPES } from '../../support/table-calls.ts';

// A sample is a folder: a backup of a made-up server, and what its players were shown at the time.
// Their tokens and keys open nothing but that backup.

const SAMPLES = join(import.meta.dirname, '../samples');
export const KEPT_OPENAPI = join(SAMPLES, 'openapi.json');

/** A new type of item calls for a new sample, beside those of earlier releases. */
export const SERVER_SAMPLE = `format-${FORMAT}-server-${ITEM_TYPES.length}-types`;

/** Each kind as it is by default, and with the options that store something new. */
const SAMPLED = [
  ...kinds.map((kind) => ({ kind })),
  { kind: 'lawns', title: 'lawns-race', options: { preset: 'quick', pace: 'race' } },
  { kind: 'lawns', title: 'lawns-salvo', options: { preset: 'salvo', width: 12, height: 6 } },
  { kind: 'evolution', title: 'evolution-time-to-fly', options: { sets: ['base', 'time-to-fly'] } },
];

export const sampleOfKind = async (kind, title = kind) =>
  `format-${FORMAT}-${title}-rules-${(await loadRules(kind)).version}`;

export const gameSamples = () =>
  Promise.all(
    SAMPLED.map(async (one) => ({ ...one, name: await sampleOfKind(one.kind, one.title) })),
  );

export const filesOf = (name) => ({
  backup: join(SAMPLES, name, 'backup.jsonl'),
  shown: join(SAMPLES, name, 'shown.json'),
  record: join(SAMPLES, name, 'record.json'),
});

export const sampleNames = () => readdirSync(SAMPLES).filter((name) => name.startsWith('format-'));

export const hasRecord = (name) => existsSync(filesOf(name).record);

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
