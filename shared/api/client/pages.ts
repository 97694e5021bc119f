import type { Best, PastOpponent } from '../routes/social.ts';
import type { Client } from './client.ts';

/** Every page of `GET /me/opponents`, or those from a cursor on. The most played come first. */
export async function allOpponents(client: Client, cursor?: string): Promise<PastOpponent[]> {
  const all: PastOpponent[] = [];
  do {
    const page = await client.request('GET /me/opponents', { query: { cursor } });
    all.push(...page.opponents);
    ({ cursor } = page);
  } while (cursor);
  const played = ({ wins, losses, draws }: PastOpponent) => wins + losses + draws;
  return all.sort((a, b) => played(b) - played(a));
}

/** Every page of `GET /me/bests`, or those from a cursor on. */
export async function allBests(client: Client, cursor?: string): Promise<Best[]> {
  const all: Best[] = [];
  do {
    const page = await client.request('GET /me/bests', { query: { cursor } });
    all.push(...page.bests);
    ({ cursor } = page);
  } while (cursor);
  return all;
}
