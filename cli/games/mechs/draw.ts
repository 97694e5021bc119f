import type { Game } from '../../../shared/api/game.ts';
import { isInSmoke, mechOn } from '../../../shared/games/mechs/board.ts';
import { GROUND } from '../../../shared/games/mechs/map/maps.ts';
import { columnLetter, tileAt } from '../../../shared/games/mechs/map/tile.ts';
import type { Mech } from '../../../shared/games/mechs/types.ts';
import { readinessInWords } from '../../../shared/games/mechs/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { inColumns } from '../../terminal/columns.ts';
import type { Colors, Screen } from '../../terminal/output.ts';
import { isOnlySeat, nameOf } from '../seats.ts';

const LEGEND = '# wall  : rubble  ~ in smoke (the mark before it)';

const whose = (game: Game<'mechs'>, seat: number) =>
  isOnlySeat(game, seat) ? 'Your' : `${nameOf(game, seat)}'s`;

const paintOf = ({ seat }: Mech, colors: Colors) => (seat === 0 ? colors.cyan : colors.magenta);

export function drawMap(game: Game<'mechs'>, { colors }: Screen): string {
  const { view } = game;
  const lines = view.rows.map((grounds, row) => {
    const tiles = [...grounds].map((ground, column) => {
      const tile = tileAt(column, row);
      const mech = mechOn(view, tile);
      const bare = ground === GROUND.open ? colors.dim(ground) : ground;
      const mark = mech ? colors.bold(paintOf(mech, colors)(String(mech.id))) : bare;
      return mark + (isInSmoke(view, tile) ? '~' : ' ');
    });
    return `${String(row + 1).padStart(2)} ${tiles.join('')}`.trimEnd();
  });
  const letters = [...(view.rows[0] ?? '')].map((_, column) => columnLetter(column));
  return [
    `   ${letters.join(' ')}`,
    ...lines,
    colors.dim(`   ${LEGEND}`),
    '',
    inColumns(view.mechs.map((mech) => describe(mech, game, colors))),
    `Turn ${Math.ceil(view.turn / 2)}. Hit points decide after turn ${Math.ceil(view.lastTurn / 2)}, as things stand.`,
  ].join('\n');
}

function describe(mech: Mech, game: Game<'mechs'>, colors: Colors): string[] {
  const { id, seat, tile, hitPoints, smokes, actionPoints, reactionPoints, reaction } = mech;
  return [
    paintOf(mech, colors)(`${whose(game, seat)} mech ${id}`),
    tile,
    `${hitPoints} hit points`,
    `smoke ${smokes}`,
    game.waitingFor.includes(seat) ? `actions ${actionPoints}` : '',
    reaction
      ? inEnglish(readinessInWords(reaction, game.status !== 'active'))
      : reactionPoints
        ? 'reaction 1'
        : '',
  ];
}
