import type { Page } from '@playwright/test';

/** Runs in the page: the record of the game that is on screen, as IndexedDB has it. */
export async function recordInStorage() {
  const resultOf = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('game-of-lawns'));
  const [id] = /\w+-local/.exec(location.href);
  const { saved } = await resultOf(database.transaction('games').objectStore('games').get(id));
  database.close();
  return saved.record;
}

export const storedRecord = (page: Page) => page.evaluate(recordInStorage);
