import { isMyTurn, type Game, type GameEvent, type Move } from '../../shared/api/client/index.ts';
import { isLifeEvent, type LifeEvent } from '../../shared/engine/core/position.ts';
import type { Screen } from '../terminal/output.ts';
import { houseRulesOf, terminalViewOf } from './kinds.ts';
import { plainMove } from './plain.ts';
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
    houseRulesOf(game)?.description,
    terminalViewOf(game).draw(game, screen),
    tellAll(events, game).join('\n'),
    isMyTurn(game) ? bold(standingOf(game)) : standingOf(game),
    invitationOf(game),
    listMoves(game),
  );
}

/** What a move led to, without the board. */
export const showMove = ({ events, game }: { events: GameEvent[]; game: Game }) =>
  [...tellAll(events, game), standingOf(game)].join('\n');

const standingOf = (game: Game) =>
  [statusOf(game), terminalViewOf(game).progress?.(game)].filter(Boolean).join(' ');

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

const numbered = (game: Game, move: Move, index: number) =>
  `${String(index + 1).padStart(3)}. ${terminalViewOf(game).nameMove?.(move, game) ?? plainMove(move)}`;

export const allMoves = (game: Game) =>
  (game.moves ?? []).map((move, index) => numbered(game, move, index)).join('\n');

/** The first of each group, under its number in the whole list, so that the board stays in sight. */
export function someMoves(game: Game): string {
  const { moves = [] } = game;
  const groups = moves.map((move, index) => terminalViewOf(game).groupOf?.(move) ?? index);
  const lines = moves.flatMap((move, index) => {
    const [first, ...others] = [...groups.keys()].filter((at) => groups[at] === groups[index]);
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return first === index ? numbered(game, move, index) + more : [];
  });
  if (lines.length < moves.length) {
    lines.push(
      `Type the others in the same words. \`lawns show --moves\` lists all ${moves.length}.`,
    );
  }
  return lines.join('\n');
}
