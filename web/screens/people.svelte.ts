// Names need not be unique. The lists pool the people that they have read, so that two who look
// alike are told apart even when they stand in different lists.
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Game, GameSummary } from '../../shared/api/client/index.ts';
import { allOpponents } from '../../shared/api/client/pages.ts';
import type { Goose } from '../../shared/goose.ts';
import { distinctNames, type Named } from '../../shared/text/names.ts';
import { api } from '../app/api.ts';

export type Rival = Named & { bot?: boolean; goose?: Goose };

const known = new SvelteMap<string, string>();
const shown = $derived(distinctNames([...known].map(([id, name]) => ({ id, name }))));

export function notePeople(people: (Named & { deleted?: boolean })[]) {
  for (const { id, name, deleted } of people) {
    if (deleted) known.delete(id);
    else known.set(id, name);
  }
}

const peopleIn = (games: GameSummary[]) =>
  games
    .flatMap(({ seats }) => seats)
    .flatMap(({ playerId: id, name, ...seat }) => (id && name ? [{ ...seat, id, name }] : []));

export const notePeopleIn = (games: GameSummary[]) => notePeople(peopleIn(games));

const shownName = (playerId: string) => shown.get(playerId);

export const nameOf = ({ id, name }: Named) => shownName(id) ?? name;

export const withShownNames = <G extends GameSummary>(game: G): G => ({
  ...game,
  seats: game.seats.map((seat) => ({ ...seat, name: shownName(seat.playerId ?? '') ?? seat.name })),
});

/** Everyone that the player has played or blocked. */
export async function readOpponents() {
  const opponents = await allOpponents(api);
  notePeople(opponents);
  return opponents;
}

/**
 * Whom the player may challenge: those met in a game, and the directory's first page. A part that
 * cannot be read is left out, since every other way to fill a seat works without it.
 */
export async function readRivals(playerId: string) {
  const [opponents, unfinished, ended, directory] = await Promise.all([
    readOpponents().catch(() => []),
    readUnfinishedGames().catch(() => []),
    // Practice and cancelled games make nobody an opponent.
    api.listGames({ status: 'ended' }).catch(() => undefined),
    api.request('GET /players', {}).catch(() => undefined),
  ]);
  const seen = new SvelteSet([playerId]);
  for (const { id, blocked, deleted } of opponents) if (blocked || deleted) seen.add(id);
  const unseen = (people: Rival[]) => people.filter(({ id }) => !seen.has(id) && seen.add(id));

  const seated = peopleIn([...unfinished, ...(ended?.games ?? [])]);
  const met = unseen([...opponents, ...seated.filter(({ deleted }) => !deleted)]);
  const listed = unseen(directory?.players ?? []);
  notePeople([...met, ...listed]);
  return { met, listed, hasMore: !!directory?.cursor };
}

export async function readUnfinishedGames() {
  const all = [];
  for await (const game of api.games({ status: 'unfinished' })) all.push(game);
  // Unfinished games are listed whole.
  return all as Game[];
}
