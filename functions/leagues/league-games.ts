import { giveTime } from '../../shared/engine/clocks/timeouts.ts';
import type { Game, Holder, MoveContext, Person } from '../../shared/engine/core/game.ts';
import { leave } from '../../shared/engine/core/leaving.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { accepted, Refusal } from '../../shared/engine/core/refusal.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { cancel } from '../../shared/engine/core/steps.ts';
import { loadRules } from '../../shared/games/kinds.ts';
import type { Fixture, League, Member } from '../../shared/leagues/league.ts';
import { newMoveContext, type Context } from '../context.ts';
import { withGame } from '../games/pending-notices.ts';
import { applyTimeLimits } from '../games/time-limits.ts';
import { voidGame } from '../games/void.ts';
import { linkIndexedGame, unlinkGame } from '../store/game-links.ts';
import { gameSlot } from '../store/games.ts';
import { gameIdOf, type StoredLeague } from '../store/leagues.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { update } from '../store/update.ts';
import { COST, type Pace } from './pace.ts';

/** All that a league asks of one game. Null once the game has ended and is to be left alone. */
export function demandsOn(league: League, { result, voided, givenMs = 0, players }: Fixture) {
  if (result !== undefined && !voided) return null;
  const left = players.map((seed) => at(league.members, seed).left);
  return { voided, givenMs, left, isCancelled: league.status === 'cancelled' };
}

type Demands = NonNullable<ReturnType<typeof demandsOn>>;

export const personIn = ({ left, hasPlayed, isReturning, ...person }: Member): Person => person;

/** Makes a fixture's game if it is missing, and does to it what the league asks. Safe to repeat. */
export async function settleGame(
  context: Context,
  stored: StoredLeague,
  fixture: Fixture,
  pace: Pace,
): Promise<Game> {
  const { table } = context;
  const { league } = stored;
  const id = gameIdOf(stored, fixture);
  const slot = gameSlot(id);
  const demands = demandsOn(league, fixture);
  const people = fixture.players.map((seed) => personIn(at(league.members, seed)));
  let linked: Person[] = [];

  const { game, archived } = await update(table, slot, async (found) => {
    const before = found ?? (await newGame(context, league, id, people));
    const after = demands ? await meeting(context, before, demands) : before;
    if (found) {
      await pace.spend(after === found ? COST.read : COST.change);
      return after;
    }
    await pace.spend(COST.newGame(slot.write(after)));
    linked = people.filter(({ deleted }) => !deleted);
    await Promise.all(linked.map((person) => linkIndexedGame(table, person.id, id)));
    return after;
  });
  // Someone else made the game meanwhile, and it is already in its players' history.
  if (archived) await Promise.all(linked.map((person) => unlinkGame(table, person.id, id)));
  return demands?.voided && !game.voidedBy ? voidGame(context, id, 'organiser') : game;
}

/** It has no notices, since the league tells each player once of all their new games. */
async function newGame(context: Context, league: League, id: string, people: Person[]) {
  const { kind, options, clock, rated } = league;
  const holders = people.map((person): Holder => ({ type: 'person', ...person }));
  const request = { id, options, clock, rated, holders, leagueId: league.id };
  const game = accepted(createGame(await loadRules(kind), request, newMoveContext(context)));
  const stored: StoredGame = {
    game: { ...game, indexed: true },
    creation: league.id,
    receipts: [],
    touchedAt: game.createdAt,
  };
  return stored;
}

async function meeting(context: Context, found: StoredGame, demands: Demands): Promise<StoredGame> {
  const stored = await applyTimeLimits(context, found);
  const { game, givenMs = 0 } = stored;
  if (isOver(game) || demands.voided) return stored;
  const moveContext = newMoveContext(context);
  const { now } = moveContext;

  const leavers = demands.left.flatMap((why, seat) => (why ? seat : []));
  if (demands.isCancelled || leavers.length === game.seats.length) {
    return { ...stored, game: cancel(game, 'cancelled', now), notices: undefined };
  }
  const [leaver] = leavers;
  if (leaver !== undefined) return forfeited(stored, leaver, demands, moveContext);

  if (demands.givenMs <= givenMs) return stored;
  const given = giveTime(game, demands.givenMs - givenMs, moveContext);
  return { ...stored, game: given instanceof Refusal ? game : given, givenMs: demands.givenMs };
}

function forfeited(stored: StoredGame, seat: number, { left }: Demands, moveContext: MoveContext) {
  const { holder } = at(stored.game.seats, seat);
  // An organiser must not be able to take a player's rating by removing them.
  const game = left[seat] === 'removed' ? { ...stored.game, rated: undefined } : stored.game;
  const cause = { now: moveContext.now, quietFor: 'id' in holder ? holder.id : undefined };
  const reason = left[seat] === 'removed' || left[seat] === 'suspended' ? 'removed' : 'resigned';
  return withGame(stored, leave(game, [seat], reason, moveContext), cause);
}
