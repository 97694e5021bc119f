import type { Client } from '../../shared/api/client/index.ts';
import { allOpponents } from '../../shared/api/client/pages.ts';
import { distinctNames, lookAlike, type Named } from '../../shared/text/names.ts';
import { quote } from '../../shared/text/quote.ts';
import { CliError, usageError } from '../errors.ts';
import { peopleIn } from '../games/seats.ts';
import { inColumns } from '../terminal/columns.ts';
import { safeText } from '../terminal/safe-text.ts';
import { allGames } from './pick-game.ts';
import { plainName } from './pick-named.ts';

export const PLAYER_HELP = 'the name of someone you have met, or any id';

const WHOLE_ID = /^[0-9a-z]{16}$/;
const BY_ID = 'Name anyone else by their id.';

/**
 * Among past opponents, and the people in one's unfinished games and challenges.
 * `advice` is for someone who names a stranger.
 */
export async function pickPlayer(client: Client, which: string, advice = BY_ID) {
  const [me, opponents, games] = await Promise.all([
    client.me(),
    allOpponents(client),
    allGames(client, { status: 'unfinished' }),
  ]);
  const past = opponents.filter(({ deleted }) => !deleted);
  const met = [...peopleIn(games), ...past].filter(({ id }) => id !== me.id);
  const known = [...new Map(met.map(({ id, name }) => [id, { id, name }])).values()];
  const names = distinctNames(known);
  const shown = ({ id, name }: Named) => names.get(id) ?? name;

  const fitting = whoFits(known, which);
  const [found = WHOLE_ID.test(which) ? { id: which, name: which } : null] = fitting;
  if (fitting.length > 1) {
    const rows = fitting.map((player) => [player.id, safeText(shown(player))]);
    throw usageError(`Several opponents fit ${quote(which)}. Give an id:\n${inColumns(rows)}`);
  }
  if (found) return { ...found, shownName: shown(found) };
  const list = past.length > 0 ? ' `lawns opponents` lists those you have played.' : '';
  const detail = `You have met no player called ${quote(which)}.${list}\n${advice}`;
  throw new CliError('notFound', 'no-such-player', detail);
}

/** By id, by a name that looks like this one, with or without its suffix, or by an id's start. */
function whoFits(known: Named[], which: string): Named[] {
  const [, bare, suffix = ''] = /^(.+)\((\w+)\)$/.exec(which.trim()) ?? [];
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
