import type { Game } from '../../../shared/api/client/index.ts';
import type { KindEntry } from '../../games/types.ts';
import { t } from '../../language/t.ts';
import { turnLength } from '../../ui/time.ts';

/** Every kind with an advisor allows hints between people by this one option. */
export const sharesHints = ({ options }: Game) => 'hints' in options && options.hints === true;

/** What somebody should know before taking a seat. */
export function termsOf(game: Game, entry: KindEntry | undefined): string {
  const { seats, clock } = game;
  const terms = [
    game.rated && t('play.terms.rated'),
    clock
      ? t(`play.terms.clock.${entry?.clockCovers?.(game.options) ?? 'turn'}`, {
          time: turnLength(clock.secondsPerTurn),
          forfeits: clock.onTimeout === 'forfeit',
        })
      : t('play.terms.noClock'),
    clock?.secondsPerGame && t('play.terms.total', { time: turnLength(clock.secondsPerGame) }),
    clock?.holidays === false && t('play.terms.noHolidays'),
    seats.length > 2 && t('play.terms.players', { count: seats.length }),
    sharesHints(game) && t('play.terms.hints'),
  ];
  return terms.filter(Boolean).join('. ');
}
