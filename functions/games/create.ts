import { LIMITS } from '../../shared/api/limits.ts';
import { API_ROOT } from '../../shared/api/paths.ts';
import type { BodyOf } from '../../shared/api/route-types.ts';
import { everyoneIn, peopleIn, type Clock, type Game } from '../../shared/engine/game.ts';
import { inWords } from '../../shared/engine/lists.ts';
import { quote } from '../../shared/engine/refusal.ts';
import { createGame } from '../../shared/engine/seating.ts';
import { DEFAULT_KIND, isKind, kinds, loadRules } from '../../shared/games/kinds.ts';
import type { PlayerCall } from '../http/call.ts';
import { etagFor } from '../http/etag.ts';
import { checked } from '../http/input.ts';
import { idForNew } from '../players/change.ts';
import { recheckInGame } from '../players/spread.ts';
import { orThrow, problem } from '../problem.ts';
import { requireSameRequest } from '../receipts.ts';
import { gameSlot } from '../store/games.ts';
import { update } from '../store/update.ts';
import { chooseSeat, newLinkSecret } from './access.ts';
import { momentOf } from './moment.ts';
import { holdersFor } from './opponents.ts';
import { linkPlayers, requireRoomForGame } from './own-games.ts';
import { challengeNotices } from './pending-notices.ts';
import { presentGame } from './present.ts';

const SHORTEST_BENCHMARK_TURN_SECONDS = 5;

export function startGame(call: PlayerCall, request: BodyOf<'POST /games'>) {
  return storeNewGame(call, async (id) => {
    const rules = await loadRules(knownKind(request.kind ?? DEFAULT_KIND));
    const options = checked(
      rules.schemas.options,
      request.options ?? {},
      'The options',
      'bad-options',
    );
    const clock = request.clock && checkedClock(request.clock, call);
    const holders = await holdersFor(
      call,
      request.opponents ?? [{ type: 'invite' }],
      request.seatName,
    );
    const invite = newLinkSecret(id);
    return orThrow(createGame(rules, { id, options, holders, clock, invite }, momentOf(call)));
  });
}

/** Stores the game that `build` makes and answers with it, unless this request has done so before. */
export async function storeNewGame(call: PlayerCall, build: (id: string) => Promise<Game>) {
  const { player, write } = call;
  const id = idForNew('game', call);
  const { game, creation } = await storeIfAbsent(call, id, () => build(id));
  requireSameRequest(creation, write);
  const presented = presentGame(game, call, chooseSeat(game, player.id));
  call.logFields.game = id;
  call.replyHeaders.location = `${API_ROOT}/games/${id}`;
  call.replyHeaders.etag = etagFor(presented);
  return presented;
}

export async function storeIfAbsent(call: PlayerCall, id: string, build: () => Promise<Game>) {
  const stored = await update(call.table, gameSlot(id), async (existing) => {
    if (existing) return existing;
    const built = await build();
    await requireRoomForGame(call);
    const game = await linkPlayers(call, built, everyoneIn(built));
    const notices = challengeNotices(game);
    return { game, creation: call.write.request, receipts: [], touchedAt: call.now(), notices };
  });
  await recheckInGame(call, peopleIn(stored.game), id);
  return stored;
}

function knownKind(kind: string): string {
  if (isKind(kind)) return kind;
  throw problem('unknown-kind', `There is no game ${quote(kind)}. Choose ${inWords(kinds, 'or')}.`);
}

function checkedClock(clock: Clock, { settings }: PlayerCall): Clock {
  const shortest = settings.limitsOff
    ? SHORTEST_BENCHMARK_TURN_SECONDS
    : LIMITS.shortestTurnSeconds;
  const { secondsPerTurn } = clock;
  if (secondsPerTurn >= shortest && secondsPerTurn <= LIMITS.longestTurnSeconds) return clock;
  const allowed = `from ${shortest} seconds to ${LIMITS.longestTurnSeconds} (30 days)`;
  throw problem('bad-clock', `"secondsPerTurn" runs ${allowed}, and cannot be ${secondsPerTurn}.`);
}
