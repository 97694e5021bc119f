import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createClient, type Client } from '../../../../shared/api/client/index.ts';
import { PHONE } from '../../../support/chromium.ts';
import { expect, test as base } from '../../support/fixtures.ts';
import { withBrowser, type Browser } from './browsers.ts';
import { Tab } from './tab.ts';

export { expect };

interface Fixtures {
  /** A tab that nobody has signed in to. Any error or policy violation in it fails the test. */
  tab: Tab;
  /** Signs the tab in as Greylag, and is a client of the same player. */
  me: Client;
}

export const test = base.extend<Fixtures, { engine: Browser }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from it.
    ({}, use, { project }) => withBrowser(project.name, use),
    { scope: 'worker' },
  ],

  async tab({ engine, server }, use, info) {
    const { SCREENSHOTS } = process.env;
    const tab = new Tab(engine, server.url, SCREENSHOTS && join(SCREENSHOTS, info.project.name));
    // The browser is shared between tests, and can be cleared only from a page of the same origin.
    await tab.open('/recorder.js');
    await tab.driver.executeAsyncScript((done) => {
      localStorage.clear();
      sessionStorage.clear();
      fetch('/api/v1/sign-out', { method: 'POST' }).then(() => done());
    });
    await tab.resize(PHONE.viewport);
    await use(tab);

    if (info.errors.length > 0) {
      await writeFile(info.outputPath('last.png'), await tab.driver.takeScreenshot(), 'base64');
    }
    expect(await tab.takeErrors()).toEqual([]);
  },

  async me({ tab, server: { url } }, use) {
    const signUp = async (done) => {
      const response = await fetch('/api/v1/players', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name: 'Greylag', cookie: true }),
      });
      done(await response.json());
    };
    const { token } = await tab.driver.executeAsyncScript(signUp);
    await use(createClient({ url, token }));
  },
});
