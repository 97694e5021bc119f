import { createServer, type IncomingMessage } from 'node:http';
import { chromium, type Page } from '@playwright/test';
import { listen, stop } from '../../../cli/server/listen.ts';
import { startServer } from '../../../cli/server/server.ts';
import { updatePage } from '../../../scripts/dist.ts';
import { launchOptions, PHONE } from '../../support/chromium.ts';
import { startProxy } from '../../support/proxy.ts';
import { startedGame } from '../../e2e/support/lawns.ts';
import { signUp, type Player } from '../serving/site.ts';

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** The built page in Chromium, with its service worker, and a proxy that sees all that it sends. */
export async function openStage() {
  const settings = { limitsOff: true, loopbackReceivers: true };
  const server = await startServer({ port: 0, pageDir: await updatePage(), settings });
  const network: { onrequest?: (request: IncomingMessage) => unknown } = {};
  const proxy = await startProxy(server.url, (request) => network.onrequest?.(request));
  const receiver = createServer((_, response) => response.end());
  const receiverUrl = `http://127.0.0.1:${await listen(receiver, 0, '127.0.0.1')}/`;
  const browser = await chromium.launch(launchOptions());

  return {
    network,
    receiverUrl,

    /** Both have placed, and it is the host's turn. */
    async aGame() {
      const [host, guest] = [await signUp(server, 'Greylag'), await signUp(server, 'Barnacle')];
      const id = await startedGame(host, guest);
      return { host, guest, id, path: `/games/${id}` };
    },

    /** Signed in, with nothing in its caches. */
    async phoneOf({ token }: Player) {
      // The page's policy forbids `eval`, by which Playwright runs a condition that is given as text.
      const context = await browser.newContext({ ...PHONE, baseURL: proxy.url, bypassCSP: true });
      await context.addCookies([{ name: 'lawns', value: token, url: proxy.url }]);
      return context.newPage();
    },

    async close() {
      await browser.close();
      await Promise.all([proxy.close(), server.close(), stop(receiver)]);
    },
  };
}

export const theirCell = (page: Page, cell: string) =>
  page.locator(`[role=grid][aria-label$="’s yard"] [aria-label^="${cell},"]`);

export async function aim(page: Page, cell: string) {
  // A tap counts only once the opponent's shots have been played out.
  await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  await theirCell(page, cell).tap();
  return page.getByRole('button', { name: `Fire at ${cell}` });
}
