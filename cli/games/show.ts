import { isMyTurn, type Game, type GameEvent } from '../../shared/api/client/index.ts';
import { isLifeEvent, type LifeEvent } from '../../shared/engine/core/position.ts';
import type { Screen } from '../terminal/output.ts';
import { terminalViewOf } from './kinds.ts';
import { someMoves } from './listed-moves.ts';
import { nameOf } from './seats.ts';
import { playersOf, statusOf } from './status.ts';

export const paragraphs = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n');

/** The whole game: who plays, the board, what has just happened and what comes next. */
export function showGame(
  game: Game,
  screen: Screen,
  events: GameEvent[] = [],
  listMoves = someMoves,
): string {
  const { bold, dim } = screen.colors;
  return paragraphs(
    dim(`Game ${game.id}: ${game.kind} ${playersOf(game)}`),
    terminalViewOf(game).draw(game, screen),
    tellAll(events, game).join('\n'),
    isMyTurn(game) ? bold(statusOf(game)) : statusOf(game),
    invitationOf(game),
    listMoves(game),
  );
}

/** What a move led to, without the board. */
export const showMove = ({ events, game }: { events: GameEvent[]; game: Game }) =>
  [...tellAll(events, game), statusOf(game)].join('\n');

export const invitationOf = ({ inviteUrl }: Game) =>
  inviteUrl && `Send this invitation: ${inviteUrl}`;

export const tellAll = (events: GameEvent[], game: Game) =>
  events.flatMap(
    (event) =>
      (isLifeEvent(event) ? tellLife(event, game) : terminalViewOf(game).tell(event, game)) ?? [],
  );

function tellLife(event: LifeEvent, game: Game): string | null {
  if (event.type === 'joined') return `${nameOf(game, event.seat)} joined.`;
  if (event.type === 'vacated') return 'A seat was given back.';
  if (event.type !== 'left') return null;
  return `${nameOf(game, event.seat)} ${event.reason === 'resigned' ? 'resigned' : `left (${event.reason})`}.`;
}
