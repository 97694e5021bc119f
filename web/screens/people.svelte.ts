// Names need not be unique. The lists pool the people that they have read, so that two who look
// alike are told apart even when they stand in different lists.
import { SvelteMap } from 'svelte/reactivity';
import type { GameSummary } from '../../shared/api/client/index.ts';
import { allOpponents } from '../../shared/api/client/pages.ts';
import { distinctNames, type Named } from '../../shared/text/names.ts';
import { api } from '../app/api.ts';

const known = new SvelteMap<string, string>();
const shown = $derived(distinctNames([...known].map(([id, name]) => ({ id, name }))));

function notePeople(people: (Named & { deleted?: boolean })[]) {
  for (const { id, name, deleted } of people) {
    if (deleted) known.delete(id);
    else known.set(id, name);
  }
}

export const notePeopleIn = (games: GameSummary[]) =>
  notePeople(
    games
      .flatMap(({ seats }) => seats)
      .flatMap(({ playerId: id, name, deleted }) => (id && name ? [{ id, name, deleted }] : [])),
  );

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
