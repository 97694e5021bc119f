import { startEmbeddedDatabase } from '../../../cli/server/embedded-database.ts';

process.on('disconnect', () => process.exit());
process.send?.((await startEmbeddedDatabase()).address);
