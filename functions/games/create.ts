import type { BodyOf } from '../../shared/api/routes/index.ts';
import { DAY } from '../../shared/engine/clocks/time.ts';
import { everyoneIn, peopleIn, type Clock, type Game } from '../../shared/engine/core/game.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { DEFAULT_KIND, isKind, kinds, loadRules } from '../../shared/games/kinds.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { quote } from '../../shared/text/quote.ts';
import { idForNew } from '../players/change.ts';
import { recheckInGame } from '../players/recheck.ts';
import { orThrow, parseOrThrow, problem } from '../problem.ts';
import { requireSameRequest } from '../receipts.ts';
import { newMoveContext, type Actor, type Context } from '../context.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { newLinkSecret, showGame } from './access.ts';
import { holdersFor } from './opponents.ts';
import { linkPlayers, requireRoomForGame } from './own-games.ts';
import { challengeNotices } from './pending-notices.ts';

const SHORTEST_BENCHMARK_TURN_SECONDS = 5;

export function startGame(context: Context, actor: Actor, request: BodyOf<'POST /games'>) {
  return storeNewGame(context, actor, async (id) => {
    const rules = await loadRules(knownKind(request.kind ?? DEFAULT_KIND));
    const options = parseOrThrow(
      rules.schemas.options,
      request.options ?? {},
      'The options',
      'bad-options',
    );
    const clock = request.clock && checkedClock(request.clock, context);
    const holders = await holdersFor(
      context,
      actor.player,
      request.opponents ?? [{ type: 'invite' }],
      request.seatName,
    );
    const invite = newLinkSecret(id);
    const newGame = { id, options, holders, clock, invite, rated: request.rated };
    return orThrow(createGame(rules, newGame, newMoveContext(context)));
  });
}

/** Stores the game that `build` makes, unless this request has stored one before. */
export async function storeNewGame(
  context: Context,
  actor: Actor,
  build: (id: string) => Promise<Game>,
) {
  const id = idForNew('game', actor);
  const { game, creation } = await storeIfAbsent(context, actor, id, () => build(id));
  requireSameRequest(creation, actor.write);
  context.logFields.game = id;
  return showGame(context, game, actor.player.id);
}

export async function storeIfAbsent(
  context: Context,
  { player, write }: Actor,
  id: string,
  build: () => Promise<Game>,
) {
  const stored = await update(context.table, gameSlot(id), async (existing) => {
    if (existing) return existing;
    const built = await build();
    await requireRoomForGame(context, player.id);
    const game = await linkPlayers(context, built, everyoneIn(built));
    const notices = challengeNotices(game);
    return { game, creation: write.request, receipts: [], touchedAt: context.now(), notices };
  });
  await recheckInGame(context, peopleIn(stored.game), id);
  return stored;
}

export function knownKind(kind: string): string {
  if (isKind(kind)) return kind;
  throw problem(
    'unknown-kind',
    message('problems.technical.unknownKind', { kind: quote(kind), known: { or: kinds } }),
  );
}

export function checkedClock(clock: Clock, { settings }: Context): Clock {
  const shortest = settings.limitsOff
    ? SHORTEST_BENCHMARK_TURN_SECONDS
    : LIMITS.shortestTurnSeconds;
  const check = (field: string, seconds: number, most: number) => {
    if (seconds >= shortest && seconds <= most) return;
    const figures = { field, least: shortest, most, days: (most * 1000) / DAY, seconds };
    throw problem('bad-clock', message('problems.technical.badClock', figures));
  };
  const { secondsPerTurn, secondsPerGame = secondsPerTurn } = clock;
  check('secondsPerTurn', secondsPerTurn, LIMITS.longestTurnSeconds);
  check('secondsPerGame', secondsPerGame, LIMITS.longestGameSeconds);
  return clock;
}
