import { expect, type Page } from '@playwright/test';
import { PHONE } from '../../support/chromium.ts';
import { button } from './page.ts';

export const WITH_WORKER = { ...PHONE, serviceWorkers: 'allow' };

export const LOCAL_GAME = /\/games\/\w+-local$/;

/** The line that says whether a kind of game can be played offline. */
export const readinessOf = (page: Page, title: string) =>
  page
    .getByRole('region', { name: 'Games for offline play' })
    .getByRole('listitem')
    .filter({ hasText: title });

export const localGamesOn = (page: Page) =>
  page.getByRole('region', { name: 'Only on this device' });

export async function playComputer(page: Page, level = 'easy') {
  await button(page, 'Play the computer').click();
  await button(page, new RegExp(`^${level}`, 'i')).click();
  await expect(page).toHaveURL(LOCAL_GAME);
}
