import { startServer } from '../../../cli/server/server.ts';

const server = await startServer({
  port: 0,
  dataDir: process.argv[2],
  settings: { limitsOff: true },
});
process.on('disconnect', () => process.exit());
process.send?.(server.url);
