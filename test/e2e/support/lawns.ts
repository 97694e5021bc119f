import type { Page } from '@playwright/test';
import type { Client, InputOf } from '../../../shared/api/client/index.ts';
import { cellName } from '../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnNamed } from '../../../shared/games/lawns/yard/lawn.ts';
import { cellsMarked, MARK, marksOf } from '../../../shared/games/lawns/yard/marks.ts';

/** Rows 6 to 10 are bare. */
export const LAYOUT = [
  'A1-D1',
  'F1-H1',
  'A3-C3',
  'E3-F3',
  'H3-I3',
  'A5-B5',
  'D5',
  'F5',
  'H5',
  'J5',
];

export const cellsIn = (lawns: string[]) => lawns.map(lawnNamed).flatMap(cellsOf).map(cellName);

/** A game in which both have placed `LAYOUT`, and the host shoots first. */
export async function startedGame(host: Client, guest: Client, game: InputOf<'POST /games'> = {}) {
  const { id, inviteUrl = '' } = await host.createGame({ options: { first: 0 }, ...game });
  await guest.join(inviteUrl);
  await Promise.all([host, guest].map((player) => player.place(id, { lawns: LAYOUT })));
  return id;
}

/** A cell of the yard that is labelled "`owner` yard". */
export const cellOf = (page: Page, owner: string, cell: string) =>
  page.locator(`[role=grid][aria-label="${owner} yard"] [role=gridcell][aria-label^="${cell},"]`);

const MARKS: Record<string, string> = {
  lawn: '#',
  missed: 'o',
  bitten: 'x',
  eaten: 'X',
  certainly: '~',
};

/** A yard as a screen reader is told it, in the notation of the API's `grid`. */
export async function gridOf(page: Page, owner: string): Promise<string[]> {
  const labels = await page
    .locator(`[role=grid][aria-label="${owner} yard"] [role=gridcell]`)
    .evaluateAll((cells) => cells.map((cell) => String(cell.getAttribute('aria-label'))));
  const marks = labels.map((label) => MARKS[label.split(/,? |,/)[1] ?? ''] ?? '.');
  const width = labels.filter((label) => /^[A-O]1,/.test(label)).length;
  return marks.join('').match(new RegExp(`.{${width || 1}}`, 'g')) ?? [];
}

/** The unbitten lawn that a page shows in a yard. */
export async function lawnCellsOf(page: Page, owner = 'Your'): Promise<string[]> {
  return cellsMarked(marksOf({ grid: await gridOf(page, owner) }), MARK.lawn).map(cellName);
}
