import type { Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

export const headline = (page: Page) => page.getByRole('heading', { level: 1 });

/** What the goose says about the game. */
export const status = (page: Page) => page.getByRole('region', { name: 'Status' });

export const announcements = (page: Page) => page.getByRole('log', { name: 'Announcements' });

/** As when a player comes back to the tab: the page asks the server, and reads the time, at once. */
export const returnTo = (page: Page) =>
  page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
