import type { Game } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import {
  isLadder,
  jumpFrom,
  placeOf,
  SIDE,
  SQUARES,
  START,
} from '../../../shared/games/snakes/board/squares.ts';
import { houseRulesInWords } from '../../../shared/games/snakes/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { inColumns } from '../../terminal/columns.ts';
import type { Colors, Screen } from '../../terminal/output.ts';
import { nameOf } from '../seats.ts';

const LEGEND = '5^7 ladder  12v9 snake  [A] piece';
/** Fits "99^100", and leaves the board under 80 columns. */
const SQUARE_WIDTH = 7;

const letterOf = (seat: number) => 'ABCDEF'.charAt(seat);

export function drawRace(game: Game<'snakes'>, { colors }: Screen): string {
  const { squares, retired, throwForMe } = game.view;
  const rows = range(SIDE).map((row) =>
    SQUARES.filter((square) => placeOf(square).row === row)
      .sort((a, b) => placeOf(a).column - placeOf(b).column)
      .map((square) => drawSquare(game, square, colors))
      .join('')
      .trimEnd(),
  );
  const players = squares.map((square, seat) => [
    `[${letterOf(seat)}]`,
    nameOf(game, seat),
    retired.includes(seat) ? 'left' : `on ${square === START ? 'the start' : square}`,
  ]);
  return [
    ...rows,
    colors.dim(LEGEND),
    colors.dim(`${houseRulesInWords(game.options).map(inEnglish).join('. ')}.`),
    '',
    inColumns(players),
    ...(throwForMe ? ['Your throws are made for you.'] : []),
  ].join('\n');
}

function drawSquare({ view, options }: Game<'snakes'>, square: number, colors: Colors): string {
  const padded = (text: string, paint: (text: string) => string) =>
    paint(text) + ' '.repeat(Math.max(SQUARE_WIDTH - text.length, 1));
  const here = view.squares.flatMap((at, seat) => (at === square ? letterOf(seat) : [])).join('');
  if (here) return padded(`[${here.length > 4 ? `${here.slice(0, 3)}+` : here}]`, colors.inverse);
  const jump = jumpFrom(options.board, square);
  if (!jump) return padded(`${square}`, colors.dim);
  return isLadder(jump)
    ? padded(`${square}^${jump.to}`, colors.green)
    : padded(`${square}v${jump.to}`, colors.red);
}
