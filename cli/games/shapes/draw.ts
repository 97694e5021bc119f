import type { Game } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { difficultyName } from '../../../shared/games/shapes/difficulty.ts';
import { columnName, COLUMNS, ROWS } from '../../../shared/games/shapes/figures.ts';
import type { FieldView, Figure } from '../../../shared/games/shapes/types.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { inColumns } from '../../terminal/columns.ts';
import type { Colors, Screen } from '../../terminal/output.ts';
import { nameOf } from '../seats.ts';

const GLYPHS = { ellipse: '●', rectangle: '■', triangle: '▲', star: '★', diamond: '◆', cross: '✚' };
const REPEATS = { small: 1, medium: 2, large: 3 };
const PAINTS = {
  blue: 'blueBright',
  yellow: 'yellowBright',
  red: 'red',
  green: 'green',
  purple: 'magenta',
  orange: 'yellow',
  teal: 'cyan',
  pink: 'magentaBright',
} as const;

/** Every column is as wide as the widest figure, so that a new one moves no other. */
const SLOT_WIDTH = '[●●● yellow]'.length;

export function drawRun(game: Game<'shapes'>, { colors }: Screen): string {
  const { runs, levels } = game.view;
  const field = runs[game.you ?? game.winners[0] ?? 0]?.field;
  const standings = runs.map(({ ended, score }, seat) => [
    nameOf(game, seat),
    score === null ? 'score hidden' : `score ${score}`,
    game.seats[seat]?.left ? 'left' : ended ? 'run ended' : '',
  ]);
  const difficulty = inEnglish(difficultyName(game.options.difficulty));
  if (!field) return `Difficulty: ${difficulty}\n${inColumns(standings)}`;
  const heading = `Level ${field.level} of ${levels} (${difficulty}). Hints left: ${field.hintsLeft}.`;
  return [colors.bold(heading), drawField(field, colors), inColumns(standings)].join('\n\n');
}

function drawField(field: FieldView, colors: Colors): string {
  const cell = (slot: number) => {
    const figure = field.figures.find((figure) => figure.slot === slot);
    if (!figure) return colors.dim(' .');
    const isMarked = field.choices?.includes(slot) ?? field.miss?.newest === slot;
    return isMarked ? `[${drawFigure(figure, colors)}]` : ` ${drawFigure(figure, colors)}`;
  };
  return inColumns(
    [
      ['', ...range(COLUMNS).map((column) => ` ${columnName(column)}`.padEnd(SLOT_WIDTH))],
      ...range(ROWS).map((row) => [
        String(row + 1),
        ...range(COLUMNS).map((column) => cell(row * COLUMNS + column)),
      ]),
    ],
    1,
  );
}

const drawFigure = ({ shape, colour, size }: Figure, colors: Colors) =>
  colors[PAINTS[colour]](`${GLYPHS[shape].repeat(REPEATS[size])} ${colour}`);
