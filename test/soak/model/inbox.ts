import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen } from '../../../cli/server/listen.ts';

/** A notice, as a webhook gets it. */
export interface Received {
  type: string;
  data: {
    id: string;
    playerId: string;
    title: string;
    body: string;
    game: { id: string; result: string | null };
  };
}

export type Inbox = Awaited<ReturnType<typeof startInbox>>;

/** One webhook on loopback for all players. It keeps each notice once, in the order of arrival. */
export async function startInbox() {
  const notices: Received[] = [];
  /** Of what hosts have done. These have no game. */
  const accountNotices: Received[] = [];
  const ids = new Set<string>();
  const server = createServer((request, response) => {
    (json(request) as Promise<Received>).then(
      (notice) => {
        const list = notice.type.startsWith('host.') ? accountNotices : notices;
        if (!ids.has(notice.data.id)) list.push(notice);
        ids.add(notice.data.id);
        response.end();
      },
      () => response.destroy(),
    );
  });
  const url = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}/`;
  return { url, notices, accountNotices, close: () => server.close().closeAllConnections() };
}
