import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Sending axe to the page and describing what passed cost more than the checks themselves. */
async function axeOn(page: Page) {
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  return new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
}

/** No WCAG 2.2 AA violation, light or dark, and nothing that sticks out sideways. */
export async function expectAccessible(page: Page) {
  const light = await (await axeOn(page)).withTags(WCAG_22_AA).analyze();
  // The themes differ in nothing but their colours.
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await (await axeOn(page)).withRules(COLOUR_RULES).analyze();
  await page.emulateMedia({ colorScheme: 'light' });

  const faults = [...light.violations, ...dark.violations].flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(faults).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
}

export async function expectNoScrolling(page: Page) {
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
}

async function overflowOf(page: Page) {
  const { width, height } = page.viewportSize();
  const [across, down] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  return { across: Math.max(across - width, 0), down: Math.max(down - height, 0) };
}
