import { test as base, expect } from '@playwright/test';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { startServer } from '../../../cli/server/server.ts';
import { createClient, type Client } from '../../../shared/api/client/index.ts';
import { seeded } from '../../../shared/engine/core/random.ts';
import { DESKTOP } from '../../support/chromium.ts';

export { expect };

interface Fixtures {
  /** Each test has its own, so none finds another's players in the lobby or the directory. */
  server: Awaited<ReturnType<typeof startServer>>;
  /** A browser of its own that nobody has signed in to. Motion is reduced unless asked for. */
  visitor(device?: BrowserContextOptions): Promise<Page>;
  /** A new player with no browser. */
  script(name: string): Promise<Client>;
  /** A new player, signed in to a browser of their own, with a client for shortcuts. */
  player(name: string, device?: BrowserContextOptions): Promise<{ page: Page; api: Client }>;
  /** A console error fails the test, unless it matches a pattern that the test adds here. */
  expectedErrors: RegExp[];
  /** Starts the server's dice and deals afresh from a seed. Every test begins with the seed 1. */
  seedDice(seed: number): void;
}

/** A service worker would hide requests from `page.route`, so only its own tests allow one. */
const USUAL = { reducedMotion: 'reduce', serviceWorkers: 'block' } as const;

/** Chromium logs nothing of its own when a script catches the refusal. */
function logPolicyViolations() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    console.error(`Policy violation: ${effectiveDirective} blocked ${blockedURI}`),
  );
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from it.
  async server({}, use) {
    const pageDir = process.env.LAWNS_TEST_PAGE;
    const settings = { limitsOff: true, loopbackReceivers: true };
    const server = await startServer({ port: 0, pageDir, settings });
    await use(server);
    await server.close();
  },

  seedDice: [
    ({ server: { services } }, use) => {
      services.random = seeded(1);
      return use((seed) => (services.random = seeded(seed)));
    },
    { auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  expectedErrors: ({}, use) => use([]),

  async visitor({ browser, server, expectedErrors }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (device = DESKTOP) => {
      const context = await browser.newContext({ baseURL: server.url, ...USUAL, ...device });
      contexts.push(context);
      await context.addInitScript(logPolicyViolations);
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      return context.newPage();
    });
    const unexpected = errors.filter((text) => !expectedErrors.some((known) => known.test(text)));
    await Promise.all(contexts.map((context) => context.close()));
    expect(unexpected).toEqual([]);
  },

  script: ({ server: { url } }, use) =>
    use(async (name) => {
      const { token } = await createClient({ url }).createPlayer({ name });
      return createClient({ url, token });
    }),

  player: ({ visitor, server: { url } }, use) =>
    use(async (name, device) => {
      const page = await visitor(device);
      const signUp = { data: { name, cookie: true }, headers: { origin: url } };
      const { token } = await (await page.request.post('/api/v1/players', signUp)).json();
      return { page, api: createClient({ url, token }) };
    }),
});
