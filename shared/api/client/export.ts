import type { AnswerOf } from '../routes/index.ts';
import type { CommonCalls } from './common-calls.ts';
import { allBests, allLeagues, allOpponents } from './pages.ts';

export const EXPORT_FILE_NAME = 'game-of-lawns.json';

/** Every page of `GET /me/export`, as one document. */
export async function exportAll(client: CommonCalls) {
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
  client: CommonCalls,
  start: NonNullable<AnswerOf<'GET /me/export'>['account']>,
) {
  const { opponentsCursor, bestsCursor, leaguesCursor, hostActsCursor, ...account } = start;
  if (opponentsCursor) account.opponents.push(...(await allOpponents(client, opponentsCursor)));
  if (bestsCursor) account.bests.push(...(await allBests(client, bestsCursor)));
  for (const league of leaguesCursor ? await allLeagues(client, leaguesCursor) : []) {
    account.leagues.push(league);
    if (!league.you.organiser) continue;
    const params = { id: league.id };
    const { receiver } = await client.request('GET /leagues/{id}/receiver', { params });
    if (receiver) account.leagueReceivers.push({ leagueId: league.id, ...receiver });
  }
  for (let cursor = hostActsCursor ?? null; cursor;) {
    const page = await client.request('GET /me/host-acts', { query: { cursor } });
    account.hostActs.push(...page.acts);
    ({ cursor } = page);
  }
  return account;
}
