import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { listen, stop } from '../../cli/server/listen.ts';

/** Passes requests on to `target`. `meddle` gets each one first, and may change it or hold it up. */
export async function startProxy(target: string, meddle?: (request: IncomingMessage) => unknown) {
  const answers: { path: string; status: number }[] = [];
  const server = createServer((request, response) => {
    void Promise.resolve(meddle?.(request)).then(() => {
      const { method, headers, url: path = '' } = request;
      const onward = forward(target, { method, headers, path }, (answer) => {
        const { statusCode: status = 502 } = answer;
        answers.push({ path, status });
        answer.pipe(response.writeHead(status, answer.headers));
      });
      request.pipe(onward.on('error', () => response.destroy()));
    });
  });
  const port = await listen(server, 0, '127.0.0.1');
  return { url: `http://127.0.0.1:${port}`, answers, close: () => stop(server) };
}
