import { deepStrictEqual, ok } from 'node:assert';
import type { GameSummary } from '../../../shared/api/game.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import type { ExpectedGame, Player } from './expected-game.ts';

/** The engine gives these reasons for an ending. Any other is from its kind's rules. */
const ENGINE_REASONS = [
  'resigned',
  'removed',
  'timeout',
  'cancelled',
  'declined',
  'lapsed',
  'abandoned',
];

export const isEndedByRules = ({ status, reason = '' }: Pick<ExpectedGame, 'status' | 'reason'>) =>
  status === 'finished' && !ENGINE_REASONS.includes(reason);

/** Takes from the server what only the rules can know: whose turn it is, and who won by play. */
export function learn(game: ExpectedGame, shown: GameSummary, now: number): void {
  if (!game.rulesHaveActed) return;
  game.rulesHaveActed = false;
  const { status, ending, winners, waitingFor } = shown;
  if (game.status === 'active' && ending && isEndedByRules({ status, ...ending })) {
    ok(!winners.some((seat) => at(game.seats, seat).left), 'A player who had left has won.');
    game.end('finished', ending.reason, winners);
  }
  if (game.isOver) return;

  game.awaited = waitingFor;
  if (game.status !== 'active') return;
  ok(waitingFor.length > 0, 'A running game waits for nobody.');
  for (const [index, seat] of game.seats.entries()) {
    const isAwaited = waitingFor.includes(index);
    ok(!(isAwaited && seat.left), 'The game waits for a player who has left.');
    // A running clock has either kept its deadline, or restarted with a whole turn.
    if (!game.clock || !isAwaited || seat.type !== 'person') seat.deadline = undefined;
    else if (seat.deadline !== Date.parse(at(shown.seats, index).deadline ?? '')) {
      seat.deadline = now + game.clock.secondsPerTurn * 1000;
    }
  }
}

/** A game, or its summary in a list, must be as expected. */
export function compare(game: ExpectedGame, shown: GameSummary, viewer: Player): void {
  const actual = {
    kind: shown.kind,
    rated: shown.rated ?? false,
    voided: shown.voidedBy !== undefined,
    status: shown.status,
    reason: shown.ending?.reason,
    winners: shown.winners,
    waitingFor: shown.waitingFor,
    yourSeats: shown.yourSeats,
    seats: shown.seats.map(({ type, playerId, left, deadline }) => ({
      type,
      playerId,
      left,
      deadline: deadline === null ? undefined : Date.parse(deadline),
    })),
  };
  const expected = {
    kind: game.rules.kind,
    rated: game.rated,
    voided: game.voided,
    status: game.status,
    reason: game.reason,
    winners: game.winners,
    waitingFor: game.awaited,
    yourSeats: game.seatsOf(viewer),
    seats: game.seats.map(({ type, player, left = false, deadline }) => ({
      type,
      playerId: player?.id ?? null,
      left,
      deadline,
    })),
  };
  deepStrictEqual(actual, expected);
  for (const [index, { player }] of game.seats.entries()) {
    if (player) compareName(player, at(shown.seats, index));
  }
}

export function compareName(
  player: Player,
  shown: Player['looks'] & { name: string | null; deleted?: boolean },
) {
  if (player.staleNames.includes(shown.name ?? '')) return;
  deepStrictEqual(shown.deleted ?? false, player.deleted, `Is ${player.name} shown as deleted?`);
  if (!player.deleted) deepStrictEqual(shown.name, player.name, 'A name is out of date.');
  if (player.hasNewLooks) return;
  const { bot, goose } = player.deleted ? {} : player.looks;
  deepStrictEqual(
    [shown.bot, shown.goose],
    [bot, goose],
    `${player.name}'s looks are out of date.`,
  );
}
