import type { BodyOf } from '../../shared/api/routes/index.ts';
import type { Person } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { checkRatedOptions } from '../../shared/engine/core/rated.ts';
import type { Rules } from '../../shared/engine/core/rules.ts';
import { DEFAULT_KIND, loadRules } from '../../shared/games/kinds.ts';
import { withNews, type League, type Member } from '../../shared/leagues/league.ts';
import { copyOf } from '../../shared/leagues/life.ts';
import { leagueClock } from '../../shared/leagues/schedule.ts';
import { message } from '../../shared/messages/message.ts';
import type { Actor, Context } from '../context.ts';
import { newLinkSecret } from '../games/access.ts';
import { checkedClock, knownKind } from '../games/create.ts';
import { idForNew } from '../players/change.ts';
import { orThrow, parseOrThrow, problem } from '../problem.ts';
import { requireSameRequest } from '../receipts.ts';
import { derivedId, newSecret } from '../secrets.ts';
import { linkLeague } from '../store/league-links.ts';
import { leagueSlot, type StoredLeague } from '../store/leagues.ts';
import { hasBlocked } from '../store/opponents.ts';
import { loadPlayers, personOf } from '../store/players.ts';
import { update } from '../store/update.ts';
import { changeLeague, requireOrganiser } from './change.ts';
import { hasRoomForLeague, recheckInLeague, requireRoomForLeague } from './own-leagues.ts';
import { Pace } from './pace.ts';
import { presentLeague } from './present.ts';
import { passChatOn } from './team-chat.ts';

type Plan = Pick<League, 'name' | 'format' | 'kind' | 'options' | 'clock' | 'rated' | 'members'>;

export async function createLeague(context: Context, actor: Actor, body: BodyOf<'POST /leagues'>) {
  const { name, format = 'round-robin', rated = false, playing = true } = body;
  const stored = await storeIfAbsent(context, actor, idForNew('league', actor), async (id) => {
    const rules = await loadRules(knownKind(body.kind ?? DEFAULT_KIND));
    const options = leagueOptions(rules, body.options ?? {});
    if (rated) orThrow(checkRatedOptions(rules, options));
    if (body.clock?.holidays || body.clock?.onTimeout === 'claim') {
      throw problem('bad-clock', message('leagues.refusals.clock'));
    }
    const clock = checkedClock(leagueClock(body.clock), context);
    await requireRoomForLeague(context, actor.player.id);
    const members = playing ? [copyOf(personOf(actor.player))] : [];
    const plan = { name, format, kind: rules.kind, options, clock, rated, members };
    return openLeague(context, actor, id, plan);
  });
  requireSameRequest(stored.creation, actor.write);
  return presentLeague(context, stored, { playerId: actor.player.id });
}

/** The league decides who moves first, by giving them the first seat. */
function leagueOptions(rules: Rules, asked: unknown): unknown {
  const parse = (given: unknown) =>
    parseOrThrow(rules.schemas.options, given, 'The options', 'bad-options') as object;
  const parsed = parse(asked);
  const options = parse({ ...rules.leagueDefaults?.(parsed), ...(asked as object) });
  orThrow(rules.checkSetUp?.(options, { seats: 2, mostSeatsHeld: 1 }));
  return 'first' in options ? { ...options, first: 0 } : options;
}

/** Its id is derived from the old league, so any number of taps make one next season. */
export async function startNextSeason(context: Context, actor: Actor, id: string, name?: string) {
  const playerId = actor.player.id;
  const nextIdOf = ({ secret }: StoredLeague) => derivedId(secret, 'next season');
  const buildNext = async (old: League, nextId: string) => {
    await requireRoomForLeague(context, playerId);
    const { format, kind, options, clock, rated } = old;
    const members = await returningMembers(context, old);
    const plan = { name: name ?? old.name, format, kind, options, clock, rated, members };
    const league = { ...openLeague(context, actor, nextId, plan), previousSeasonId: id };
    return withNews(league, { type: 'season' }, context.now());
  };
  // A closed watch link stays closed, or the chat would post the new season's.
  const storeNext = (old: StoredLeague) =>
    storeIfAbsent(context, actor, nextIdOf(old), (id) => buildNext(old.league, id), !!old.watch);

  let next: StoredLeague | undefined;
  const old = await changeLeague(context, actor, id, async (stored) => {
    const { league } = stored;
    requireOrganiser(league, playerId);
    if (!isOver(league)) throw problem('league-not-over', message('problems.league.notOver'));
    next = await storeNext(stored);
    if (league.nextSeasonId) return stored;
    await passChatOn(context, playerId, id, next.league.id);
    return { ...stored, league: { ...league, nextSeasonId: nextIdOf(stored) } };
  });
  return presentLeague(context, next ?? (await storeNext(old)), { playerId });
}

async function returningMembers(context: Context, { members, organiser }: League) {
  const ids = members.filter(({ left }) => !left).map(({ id }) => id);
  const returning = new Map<string, Member>();
  const pace = new Pace(context.settings, Infinity);
  await pace.each(await loadPlayers(context.table, ids), async (player) => {
    await pace.spend(1);
    const isFree =
      !player.suspended &&
      !(await hasBlocked(context.table, player.id, organiser.id)) &&
      (await hasRoomForLeague(context, player.id));
    if (isFree) returning.set(player.id, { ...copyOf(personOf(player)), isReturning: true });
  });
  return ids.flatMap((id) => returning.get(id) ?? []);
}

const openLeague = ({ now }: Context, { player }: Actor, id: string, plan: Plan): League => ({
  ...plan,
  id,
  organiser: copyOf(personOf(player)),
  status: 'open',
  createdAt: now(),
  fixtures: [],
  entrants: [],
  log: [],
});

async function storeIfAbsent(
  context: Context,
  { write }: Actor,
  id: string,
  build: (id: string) => Promise<League>,
  isWatchable = true,
): Promise<StoredLeague> {
  context.logFields.league = id;
  let people: Person[] = [];
  const stored = await update(context.table, leagueSlot(id), async (existing) => {
    if (existing) return existing;
    const league = await build(id);
    const { organiser, members } = league;
    people = [organiser, ...members.filter((member) => member.id !== organiser.id)];
    const pace = new Pace(context.settings, Infinity);
    await pace.each(people, async (person) => {
      await pace.spend(2);
      await linkLeague(context.table, person.id, league);
    });
    return {
      league,
      secret: newSecret(),
      invite: newLinkSecret(id),
      ...(isWatchable ? { watch: newLinkSecret(id) } : { isInviteBlind: true as const }),
      creation: write.request,
      receipts: [],
      checkedAt: league.createdAt,
    };
  });
  await recheckInLeague(context, people, id);
  return stored;
}
