// The tour finds controls by their keys in the catalogue, so it can be made in any language.
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { compileCatalogue } from '../../../../scripts/catalogues.ts';
import type { Client } from '../../../../shared/api/client/index.ts';
import { formatMessage } from '../../../../shared/messages/format.ts';
import { partOf, type Key } from '../../../../shared/messages/message.ts';
import { PHONE } from '../../../support/chromium.ts';
import { layoutFaults } from '../../engines/support/in-page.ts';
import { test as base, expect } from '../../support/fixtures.ts';
import { allTexts, textFaults } from './in-page.ts';
import { HOST_LANGUAGE, madeUpCatalogue, withUnmarkedWords } from './made-up.ts';

export { expect };

const { LAWNS_LANGUAGE: realLanguage, LAWNS_SHOTS: shots } = process.env;
const language = realLanguage ?? HOST_LANGUAGE;
const parts = realLanguage ? compileCatalogue(realLanguage) : madeUpCatalogue();

/** Matches a text of the catalogue. A parameter of `*` matches anything. */
export function words(key: Key, params?) {
  const catalogue = { language, textOf: (key) => parts[partOf(key)][key] };
  const text = formatMessage(catalogue, { key, params });
  const escaped = text.replace(/[\\^$.+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`^\\s*${escaped.replaceAll('*', '.*').replace(/\s+/g, '\\s+')}\\s*$`);
}

class Tour {
  /** What players have written, which stays as it is. */
  typed = ['Greylag', 'Barnacle', 'Brent'];
  #requests = { begun: 0, open: new Set() };

  constructor(readonly page: Page) {
    const requests = this.#requests;
    page.on('request', (request) => {
      if (request.isNavigationRequest()) requests.open.clear();
      requests.begun++;
      requests.open.add(request);
    });
    page.on('requestfinished', (request) => requests.open.delete(request));
    page.on('requestfailed', (request) => requests.open.delete(request));
  }

  /** The dialog on top, or else the page. */
  get #top() {
    return this.page.locator('body, dialog[open]').last();
  }

  control(key: Key, params?) {
    const name = words(key, params);
    const controls = this.#top.locator('a, button, summary, label');
    return controls.filter({ hasText: name }).or(this.#top.getByLabel(name)).first();
  }

  field(key: Key, params?) {
    const name = new RegExp(words(key, params).source.replace(/\$$/, ''));
    return this.#top.getByLabel(name).and(this.page.locator('input, select, textarea')).first();
  }

  cell(name: string) {
    const cells = this.page.locator('[role=grid]:not([aria-readonly=true]) [role=gridcell]');
    return cells.and(this.page.getByLabel(new RegExp(`^${name}\\b`))).first();
  }

  get alert() {
    return this.#top.locator('[role=alert]').first();
  }

  async press(key: Key, params?) {
    await this.control(key, params).click();
  }

  /** Opens an address afresh, and stops there. */
  async visit(url: string, name: string, awaited?: Key | Locator) {
    await this.page.goto(url);
    await this.stop(name, awaited);
  }

  /** Opens a dialog, stops in it, and closes it. */
  async dialog(name: string, key: Key, params?) {
    await this.press(key, params);
    await this.stop(name, this.page.locator('dialog[open]').last());
    await this.close();
  }

  close = () => this.page.keyboard.press('Escape');

  /** Checks the screen once `awaited` is on it. A fault does not end the tour, so all are listed. */
  async stop(name: string, awaited: Key | Locator = this.page.locator('main > *').first()) {
    const sign = typeof awaited === 'string' ? this.page.getByText(words(awaited)) : awaited;
    await sign.first().waitFor({ state: 'attached' });
    await this.#rest();
    if (shots) await this.#photograph(name);
    expect.soft(await this.faults(), name).toEqual([]);
  }

  async faults() {
    const texts = realLanguage ? [] : await this.page.evaluate(allTexts);
    return [
      ...withUnmarkedWords(texts, this.typed).map((text) => `"${text}" is not translated.`),
      ...(await this.page.evaluate(textFaults)),
      ...(await this.page.evaluate(layoutFaults)),
    ];
  }

  /** Waits until a frame is drawn with no request under way. */
  async #rest() {
    const isAtRest = async () => {
      const { begun, open } = this.#requests;
      if (open.size > 0) return false;
      const isLoading = await this.page.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        return !!document.querySelector('.loading');
      });
      return !isLoading && this.#requests.begun === begun;
    };
    await expect.poll(isAtRest, { intervals: [20] }).toBe(true);
  }

  async #photograph(name: string) {
    const scroller = this.page.locator('dialog[open]').last();
    const hidden = await scroller.evaluateAll(
      ([one]) => one && one.scrollHeight - one.clientHeight,
    );
    const { width, height } = this.page.viewportSize();
    if (hidden) await this.page.setViewportSize({ width, height: height + hidden });
    await this.page.screenshot({
      path: join(shots, `${name}.png`),
      fullPage: hidden === undefined,
    });
    await this.page.setViewportSize({ width, height });
  }
}

async function tourOn(page: Page) {
  if (!realLanguage) {
    const file = new RegExp(`/assets/messages-${language}-(\\w+)-`);
    await page.route(file, (route) =>
      route.fulfill({ json: parts[file.exec(route.request().url())[1]] }),
    );
  }
  return new Tour(page);
}

const DEVICE = { ...PHONE, locale: language, deviceScaleFactor: shots ? 1.5 : 1 };

interface Fixtures {
  /** The phone of somebody who is signed out. */
  guest: Tour;
  /** Greylag's phone, and a client of the same player. */
  greylag: { tour: Tour; me: Client };
  /** Barnacle, who has no browser. */
  rival: Client;
}

export const test = base.extend<Fixtures>({
  guest: async ({ visitor }, use) => use(await tourOn(await visitor(DEVICE))),
  async greylag({ player }, use) {
    const { page, api } = await player('Greylag', DEVICE);
    await use({ tour: await tourOn(page), me: api });
  },
  rival: async ({ script }, use) => use(await script('Barnacle')),
});
