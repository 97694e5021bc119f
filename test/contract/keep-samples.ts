// Adds the samples that this version lacks, and refreshes the copy of the OpenAPI document.
// `--force` also rewrites this version's samples and takes breaking changes: never after a release.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { writeBackup } from '../../cli/admin/backup/write.ts';
import { startEmbeddedDatabase } from '../../cli/server/embedded-database.ts';
import document from '../../functions/openapi/document.prebuilt.ts';
import { ORIGIN } from '../support/api.ts';
import { breakingChanges } from './testing/breaking-changes.ts';
import { sampleKind, sampleServer } from './testing/new-samples.ts';
import { filesOf, gameSamples, KEPT_OPENAPI, readJson, SERVER_SAMPLE } from './testing/samples.ts';
import { itemsIn } from './testing/table.ts';

const { force } = parseArgs({ options: { force: { type: 'boolean' } } }).values;

async function writeJson(filepath, value) {
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(value), options));
}

async function keep(name, make) {
  const files = filesOf(name);
  if (existsSync(files.backup) && !force) return console.log(`Kept ${name}.`);
  const { database, close } = await startEmbeddedDatabase();
  try {
    const { shown, record } = await make(database);
    mkdirSync(dirname(files.backup), { recursive: true });
    await writeJson(files.shown, shown);
    if (record) await writeJson(files.record, record);
    const about = { createdAt: new Date(shown.time).toISOString(), url: ORIGIN };
    await writeBackup(files.backup, about, await itemsIn(database));
    console.log(`Wrote ${name}.`);
  } finally {
    await close();
  }
}

await keep(SERVER_SAMPLE, sampleServer);
for (const { name, kind, options } of await gameSamples()) {
  await keep(name, (database) => sampleKind(database, kind, options));
}

const breaks = existsSync(KEPT_OPENAPI) ? breakingChanges(readJson(KEPT_OPENAPI), document) : [];
if (breaks.length > 0 && !force) {
  console.error(['Kept openapi.json, since this would break its clients:', ...breaks].join('\n'));
  process.exitCode = 1;
} else {
  await writeJson(KEPT_OPENAPI, document);
  console.log('Wrote openapi.json.');
}
