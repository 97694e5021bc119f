import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Locator, type Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Only the faults come back: describing what passed costs more than checking it. */
const faultsOn = (page: Page, runOnly: string[]) =>
  page.evaluate(async (runOnly) => {
    const options = { runOnly, reporter: 'no-passes', selectors: false };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any, all, none }) => {
        const reasons = [...any, ...all, ...none].map(({ message }) => message);
        return `${id}: ${html} ${reasons.join(' ')}`;
      }),
    );
  }, runOnly);

/** No WCAG 2.2 AA violation, light or dark, and nothing that sticks out sideways. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const light = await faultsOn(page, WCAG_22_AA);
  // The themes differ in nothing but their colours.
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await faultsOn(page, COLOUR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });

  expect({ light, dark }).toEqual({ light: [], dark: [] });
  expect((await overflowOf(page)).across).toBe(0);
}

export async function expectNoScrolling(page: Page) {
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
}

export async function expectNothingCutOff(part: Locator) {
  const cutOff = await part.locator('h1, p').evaluateAll((lines) =>
    lines
      // A tall letter may stand a pixel or two out of its line.
      .filter(
        (line) => line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight + 3,
      )
      .map(({ textContent }) => textContent),
  );
  expect(cutOff).toEqual([]);
}

async function overflowOf(page: Page) {
  const { width, height } = page.viewportSize();
  const [across, down] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  return { across: Math.max(across - width, 0), down: Math.max(down - height, 0) };
}
