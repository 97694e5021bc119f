import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, stop } from '../../cli/server/listen.ts';
import { fraction, pick, seeded } from '../../shared/engine/core/random.ts';

/** The ways in which an answer goes missing on a real network. */
const LOSSES = [
  (response) => response.destroy(),
  (response) =>
    response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>Bad Gateway</h1>'),
  (response) =>
    response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy()),
];

/** Passes every request on to `target`, waits until it has acted, then loses a share of the answers. */
export async function startLossyProxy(target, { share = 1 / 3, seed = 1 } = {}) {
  const random = seeded(seed);
  const counts = { passed: 0, lost: 0 };

  const server = createServer((request, response) => {
    const { method, headers, url: path } = request;
    const onward = forward(target, { method, headers, path }, async (answer) => {
      const body = await buffer(answer).catch(() => null);
      if (!body) return response.destroy();
      const isLost = fraction(random) < share;
      counts[isLost ? 'lost' : 'passed']++;
      if (isLost) pick(LOSSES, random)(response);
      else response.writeHead(answer.statusCode, answer.headers).end(body);
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
  const port = await listen(server, 0, '127.0.0.1');
  return { url: `http://127.0.0.1:${port}`, counts, close: () => stop(server) };
}
