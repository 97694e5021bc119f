import { once } from 'node:events';
import { createServer } from 'node:http';

/** A stand-in's HTTP server, on a free port. */
export async function serveOnLoopback(answer) {
  // Or, after a test has kept the process busy, a connection could be closed just as it is used again.
  const server = createServer({ keepAliveTimeout: 0 }, answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
