import type { AnswerOf } from '../routes/index.ts';
import type { Client } from './client.ts';
import { allBests, allOpponents } from './pages.ts';

export const EXPORT_FILE_NAME = 'game-of-lawns.json';

/** Every page of `GET /me/export`, as one document. */
export async function exportAll(client: Client) {
  let page: AnswerOf<'GET /me/export'> = await client.request('GET /me/export', {});
  const { games } = page;
  const account = page.account && (await wholeAccount(client, page.account));
  while (page.cursor) {
    page = await client.request('GET /me/export', { query: { cursor: page.cursor } });
    games.push(...page.games);
  }
  // A game that ends between two pages is on both, and the later copy is the whole one.
  return { account, games: [...new Map(games.map((entry) => [entry.game.id, entry])).values()] };
}

async function wholeAccount(
  client: Client,
  start: NonNullable<AnswerOf<'GET /me/export'>['account']>,
) {
  const { opponentsCursor, bestsCursor, ...account } = start;
  if (opponentsCursor) account.opponents.push(...(await allOpponents(client, opponentsCursor)));
  if (bestsCursor) account.bests.push(...(await allBests(client, bestsCursor)));
  return account;
}
