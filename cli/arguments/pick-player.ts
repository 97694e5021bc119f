import type { Client } from '../../shared/api/client/index.ts';
import { allOpponents, listedPlayers } from '../../shared/api/client/pages.ts';
import { distinctNames, lookAlike, type Named } from '../../shared/text/names.ts';
import { quote } from '../../shared/text/quote.ts';
import { CliError, hasCode, usageError } from '../errors.ts';
import { peopleIn } from '../games/seats.ts';
import { inColumns } from '../terminal/columns.ts';
import { safeText } from '../terminal/safe-text.ts';
import { allGames } from './pick-game.ts';
import { plainName } from './pick-named.ts';

export const PLAYER_HELP = 'the name of someone met or listed, or any id or challenge link';

const WHOLE_ID = /^[0-9a-z]{16}$/;
const ID_IN_LINK = /\/players\/([0-9a-z]{16})\b/;
/** A name that is told apart from its like, as in `Ann (k3x9)`. */
const WITH_SUFFIX = /^(.+)\((\w+)\)$/;
const BY_ID = 'Name anyone else by their id.';
const MOST_SUGGESTED = 5;

/**
 * Among past opponents and the people in one's unfinished games and challenges, or failing that in
 * the directory. `advice` is for someone who names a stranger.
 */
export async function pickPlayer(client: Client, typed: string, advice = BY_ID) {
  const which = ID_IN_LINK.exec(typed)?.[1] ?? typed;
  const [me, opponents, games] = await Promise.all([
    client.me(),
    allOpponents(client),
    allGames(client, { status: 'unfinished' }),
  ]);
  const past = opponents.filter(({ deleted }) => !deleted);
  const met = [...peopleIn(games), ...past].filter(({ id }) => id !== me.id);
  const isKnown = WHOLE_ID.test(which) || whoFits(met, which).length > 0;
  const listed = isKnown ? [] : (await search(client, which)).filter(({ id }) => id !== me.id);
  const known = [
    ...new Map([...met, ...listed].map(({ id, name }) => [id, { id, name }])).values(),
  ];
  const names = distinctNames(known);
  const shown = ({ id, name }: Named) => names.get(id) ?? name;
  const inRows = (players: Named[]) =>
    inColumns(players.map((player) => [player.id, safeText(shown(player))]));

  const fitting = whoFits(known, which);
  const [found = WHOLE_ID.test(which) ? { id: which, name: which } : null] = fitting;
  if (fitting.length > 1) {
    throw usageError(`Several opponents fit ${quote(which)}. Give an id:\n${inRows(fitting)}`);
  }
  if (found) return { ...found, shownName: shown(found) };
  const list = past.length > 0 ? ' `lawns opponents` lists those you have played.' : '';
  const next =
    listed.length > 0 ? `The directory has:\n${inRows(listed.slice(0, MOST_SUGGESTED))}` : advice;
  const detail = `You have met no player called ${quote(which)}.${list}\n${next}`;
  throw new CliError('notFound', 'no-such-player', detail);
}

async function search(client: Client, which: string): Promise<Named[]> {
  const name = (WITH_SUFFIX.exec(which.trim())?.[1] ?? which).trim();
  if (name === '') return [];
  try {
    return await listedPlayers(client, name);
  } catch (error) {
    // A server of version 0.1.0 has no directory, and no name is as long as a refused search.
    if (hasCode(error, 'wrong-method', 'bad-request')) return [];
    throw error;
  }
}

/** By id, by a name that looks like this one, with or without its suffix, or by an id's start. */
function whoFits(known: Named[], which: string): Named[] {
  const [, bare, suffix = ''] = WITH_SUFFIX.exec(which.trim()) ?? [];
  const alike = known.filter(
    ({ id, name }) =>
      lookAlike(name, which) || (bare && lookAlike(name, bare) && id.startsWith(suffix)),
  );
  // A person can see and type the difference between Ann and ann, but not an invisible one.
  const differInCase = alike.every(({ name }) => plainName(name) === plainName(which));
  const tries = [
    known.filter(({ id }) => id === which),
    alike.filter(({ name }) => differInCase && name === which),
    alike,
    known.filter(({ id }) => which !== '' && id.startsWith(which)),
  ];
  return tries.find(([first]) => first) ?? [];
}
