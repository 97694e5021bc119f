import { latestEnd } from '../../shared/engine/clocks/bounds.ts';
import { isSameProfile, peopleIn, type Game, type Person } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { withFixture, type Fixture, type League } from '../../shared/leagues/league.ts';
import { withPerson, withResult } from '../../shared/leagues/life.ts';
import { allowingFor } from '../../shared/leagues/schedule.ts';
import type { Context } from '../context.ts';
import { oneAtATime, type JobContext } from '../jobs/job.ts';
import { describeError } from '../log.ts';
import { copyToGame } from '../players/profile-copies.ts';
import { copyAndRecheck, recheck } from '../players/recheck.ts';
import { unlessUnreadable } from '../store/item.ts';
import { fixtureOfGame, leagueSlot, type StoredLeague } from '../store/leagues.ts';
import { update } from '../store/update.ts';
import { demandsOn, personIn, settleGame } from './league-games.ts';
import { Pace } from './pace.ts';

// A league and its games are separate items. A change is written to the league first, together with
// the list of games that it unsettles. Those are then made or changed one by one, and taken off the
// list. Whoever finds games on the list can carry on, since each step is harmless to repeat.

/** How long settling may take, within the 10 seconds that the API's Lambda has. */
export const SETTLING_MS = { whole: 8000, aside: 2000 };

const demandsText = (league: League, fixture: Fixture | undefined) =>
  JSON.stringify(fixture ? demandsOn(league, fixture) : null);

/** The stored league after a change, with every game unsettled that is asked something new. */
export function withLeague(stored: StoredLeague, league: League, now: number): StoredLeague {
  const before = stored.league;
  if (league === before) return stored;
  const changed = league.fixtures.flatMap((fixture, index) => {
    const demands = demandsText(league, fixture);
    return demands === 'null' || demands === demandsText(before, before.fixtures[index])
      ? []
      : index;
  });
  return withUnsettled({ ...stored, league }, changed, now);
}

export function withUnsettled(stored: StoredLeague, more: number[], now: number): StoredLeague {
  if (more.length === 0) return stored;
  const fixtures = [...new Set([...(stored.unsettled?.fixtures ?? []), ...more])];
  return { ...stored, unsettled: { fixtures, since: now } };
}

/** Settles the league's games, and any that their results call for, for as long as `ms` allows. */
export async function settle(context: JobContext, found: StoredLeague, ms: number) {
  const pace = new Pace(context.settings, ms);
  let stored = found;
  while (stored.unsettled && !pace.isOutOfTime) stored = await settleOnce(context, stored, pace);
  return stored;
}

/** For a request whose own change is saved, and which must not be told that it failed. */
export const trySettling = (context: Context, stored: StoredLeague, ms: number) =>
  settle(context, stored, ms).catch((error: unknown) => {
    context.log({ level: 'warn', league: stored.league.id, error: describeError(error) });
    return stored;
  });

/** Changes a league that exists, and then settles whatever that has unsettled. */
export async function changeAndSettle(
  context: JobContext,
  id: string,
  change: (stored: StoredLeague) => League,
): Promise<void> {
  let unsettled: StoredLeague | undefined;
  await oneAtATime(context, id, async () => {
    let hasUnsettled = false;
    const changed = update(context.table, leagueSlot(id), (stored) => {
      const next = stored && withLeague(stored, change(stored), context.now());
      hasUnsettled ||= next?.unsettled !== stored?.unsettled;
      return next;
    });
    const stored = await unlessUnreadable(context, changed);
    if (hasUnsettled) unsettled = stored;
  });
  if (unsettled) await trySettling(context, unsettled, SETTLING_MS.aside);
}

/** Puts an ended game's result in its league, and begins what follows. Harmless to repeat. */
export async function reportResult(context: JobContext, game: Game): Promise<void> {
  if (game.leagueId === undefined) return;
  await changeAndSettle(context, game.leagueId, (stored) => {
    const index = fixtureOfGame(stored, game.id);
    return index < 0 ? stored.league : withResult(stored.league, index, game, context.now());
  });
}

/** The games that were settled, by fixture. One that cannot be read has no value. */
type Settled = Map<number, Game | undefined>;

async function settleOnce(context: JobContext, stored: StoredLeague, pace: Pace) {
  const { league, unsettled } = stored;
  const settled: Settled = new Map();
  await pace.each(unsettled?.fixtures ?? [], async (index) => {
    const settling = settleGame(context, stored, at(league.fixtures, index), pace);
    settled.set(index, await unlessUnreadable(context, settling));
  });
  await recheckPlayers(context, stored, settled);
  const noted = await update(
    context.table,
    leagueSlot(league.id),
    (latest) => latest && withSettled(latest, league, settled, context.now()),
  );
  return noted ?? { ...stored, unsettled: undefined };
}

/** A rename, a deletion or a suspension at the same time may have missed the new games. */
async function recheckPlayers(context: Context, { league }: StoredLeague, settled: Settled) {
  const fresh = [...settled].flatMap(([index, game]) =>
    game && !at(league.fixtures, index).made ? game : [],
  );
  const rechecks = league.members.map(personIn).map(async (person) => {
    const copiesIn = (game: Game) => peopleIn(game).filter(({ id }) => id === person.id);
    const own = fresh.filter((game) => copiesIn(game).length > 0);
    if (own.length === 0) return;
    const copy = async (latest: Person) => {
      await update(context.table, leagueSlot(league.id), (found) => {
        const now = context.now();
        return found && withLeague(found, withPerson(found.league, latest, now), now);
      });
      for (const { id } of own) await copyToGame(context, latest, id);
    };
    // Whoever made a game and then stopped may have had an older copy than the league has now.
    const isOutdated = own.flatMap(copiesIn).some((held) => !isSameProfile(held, person));
    await (isOutdated ? copyAndRecheck : recheck)(context, person, copy);
  });
  await Promise.all(rechecks);
}

/** `asked` is the league as it was when the games were settled. It may have asked more since. */
function withSettled(stored: StoredLeague, asked: League, settled: Settled, now: number) {
  let { league } = stored;
  const isDone = (index: number) =>
    settled.has(index) &&
    [demandsText(asked, asked.fixtures[index]), 'null'].includes(
      demandsText(league, league.fixtures[index]),
    );
  const fixtures = stored.unsettled?.fixtures.filter((index) => !isDone(index)) ?? [];
  const rest = { ...stored, unsettled: fixtures.length > 0 ? { fixtures, since: now } : undefined };

  for (const [index, game] of settled) {
    if (!game) continue;
    league = withFixture(league, index, { made: true });
    league = isOver(game)
      ? withResult(league, index, game, now)
      : allowingFor(league, at(league.fixtures, index), latestEnd(game, now) ?? now);
  }
  return withLeague(rest, league, now);
}
