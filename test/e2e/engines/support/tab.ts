import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { DESKTOP, PHONE } from '../../../support/chromium.ts';
import type { Browser, Size } from './browsers.ts';
import { elementsNamed, isAtRest, layoutFaults } from './in-page.ts';

/** WebDriver cannot search by role, so these are the ways in which the page spells each. */
const ROLES = {
  button: 'button, [role=button]',
  cell: '[role=gridcell]',
  field: 'input, textarea, select',
  heading: 'h1, h2',
  label: 'label',
  link: 'a[href]',
  option: 'option',
  text: 'p, li, td, caption, figcaption, summary, [role=alert], [role=status]',
};

type Role = keyof typeof ROLES;
type Name = string | RegExp;

/** The page would take a click that came sooner after the last for the second half of a double tap. */
const CLICK_GAP_MS = 500;

// Generous, because these tests share the processor with the unit tests in CI.
const SOON = { timeout: 60_000, intervals: [20, 50, 100] };

const patternOf = (name: Name) =>
  typeof name === 'string' ? `^${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$` : name.source;

/** A browser's tab, as big as a phone. Every method waits for what it needs. */
export class Tab {
  #lastClickAt = 0;

  constructor(
    private readonly browser: Browser,
    private readonly origin: string,
    private readonly screenshots?: string,
  ) {}

  get driver() {
    return this.browser.driver;
  }

  async open(address: string) {
    await this.driver.get(new URL(address, this.origin).href);
  }

  /** Closes the window, with all that its page had in memory, and goes on in a new one. */
  async reopen() {
    const old = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow('window');
    const fresh = await this.driver.getWindowHandle();
    await this.driver.switchTo().window(old);
    await this.driver.close();
    await this.driver.switchTo().window(fresh);
    await this.resize(PHONE.viewport);
  }

  /** Those that are there now, without waiting. `within` is a selector. */
  all(role: Role, name: Name, within = '*') {
    return this.driver.executeScript(
      elementsNamed,
      `${within} :is(${ROLES[role]})`,
      patternOf(name),
    );
  }

  async see(role: Role, name: Name, within?: string) {
    await this.#use(role, name, within, async () => {});
  }

  async click(role: Role, name: Name, within?: string) {
    await setTimeout(Math.max(0, this.#lastClickAt + CLICK_GAP_MS - Date.now()));
    await this.#use(role, name, within, async (element) => {
      await this.#rest();
      await element.click();
    });
    this.#lastClickAt = Date.now();
  }

  /** Replaces what a field holds. */
  async type(name: Name, text: string) {
    await this.#use('field', name, undefined, async (field) => {
      await field.sendKeys(Key.chord(Key.CONTROL, 'a'));
      await field.sendKeys(text);
    });
  }

  /** As when a player comes back to the tab: the page asks the server at once. */
  async refresh() {
    await this.driver.executeScript(() => document.dispatchEvent(new Event('visibilitychange')));
  }

  /** Checks the layout on a phone and on a desktop, and saves a screenshot of each if asked to. */
  async check(screen: string) {
    for (const [device, { viewport }] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      await this.resize(viewport);
      await this.#rest();
      expect.soft(await this.layoutFaults(), `${screen}, on a ${device}`).toEqual([]);
      if (!this.screenshots) continue;
      await mkdir(this.screenshots, { recursive: true });
      const file = join(this.screenshots, `${device}-${screen}.png`);
      await writeFile(file, await this.driver.takeScreenshot(), 'base64');
    }
  }

  layoutFaults(): Promise<string[]> {
    return this.driver.executeScript(layoutFaults);
  }

  /** All that has gone wrong in this tab since the last call. */
  takeErrors(): Promise<string[]> {
    return this.driver.executeScript(() => window.takeErrors());
  }

  async resize(size: Size) {
    // Two frames, so that the page's scripts have answered to the new size.
    const measure = (done) =>
      requestAnimationFrame(() =>
        requestAnimationFrame(() => done({ width: innerWidth, height: innerHeight })),
      );
    await expect(async () => {
      await this.browser.resize(size);
      expect(await this.driver.executeAsyncScript(measure)).toEqual(size);
    }).toPass(SOON);
  }

  async #rest() {
    await expect.poll(() => this.driver.executeScript(isAtRest), SOON).toBe(true);
  }

  /** Tries again if the element is not there yet, is covered, or was replaced meanwhile. */
  async #use(role: Role, name: Name, within: string | undefined, act) {
    await expect(async () => {
      const [element] = await this.all(role, name, within);
      if (!element) throw new Error(`No ${role} is named ${name}.`);
      await act(element);
    }).toPass(SOON);
  }
}
