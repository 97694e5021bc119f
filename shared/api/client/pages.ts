import type { LeagueSummary } from '../league.ts';
import type { ListedPlayer } from '../routes/profiles.ts';
import type { Best, PastOpponent } from '../routes/social.ts';
import type { CommonCalls } from './common-calls.ts';

/** Every page of `GET /me/opponents`, or those from a cursor on. The most played come first. */
export async function allOpponents(client: CommonCalls, cursor?: string): Promise<PastOpponent[]> {
  const all: PastOpponent[] = [];
  do {
    const page = await client.request('GET /me/opponents', { query: { cursor } });
    all.push(...page.opponents);
    ({ cursor } = page);
  } while (cursor);
  const played = ({ wins, losses, draws }: PastOpponent) => wins + losses + draws;
  return all.sort((a, b) => played(b) - played(a));
}

/** Every page of a search of the directory. A player who is renamed meanwhile comes only once. */
export async function listedPlayers(client: CommonCalls, q?: string): Promise<ListedPlayer[]> {
  const all = new Map<string, ListedPlayer>();
  let cursor: string | undefined;
  do {
    const page = await client.request('GET /players', { query: { q, cursor } });
    for (const player of page.players) all.set(player.id, player);
    cursor = page.cursor ?? undefined;
  } while (cursor);
  return [...all.values()];
}

/** Every page of `GET /me/bests`, or those from a cursor on. */
export async function allBests(client: CommonCalls, cursor?: string): Promise<Best[]> {
  const all: Best[] = [];
  do {
    const page = await client.request('GET /me/bests', { query: { cursor } });
    all.push(...page.bests);
    ({ cursor } = page);
  } while (cursor);
  return all;
}

/** Every page of `GET /leagues`, or those from a cursor on. */
export async function allLeagues(client: CommonCalls, cursor?: string): Promise<LeagueSummary[]> {
  const all: LeagueSummary[] = [];
  do {
    const page = await client.request('GET /leagues', { query: { cursor } });
    all.push(...page.leagues);
    cursor = page.cursor ?? undefined;
  } while (cursor);
  return all;
}
