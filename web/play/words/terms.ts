import type { Game } from '../../../shared/api/client/index.ts';
import type { KindEntry } from '../../games/types.ts';
import { turnLength } from '../../ui/time.ts';

/** Every kind with an advisor allows hints between people by this one option. */
export const sharesHints = ({ options }: Game) => 'hints' in options && options.hints === true;

/** What somebody should know before taking a seat. */
export function termsOf(game: Game, entry: KindEntry | undefined): string {
  const { seats, clock } = game;
  const per = entry?.clockCovers ? `for ${entry.clockCovers}` : 'a turn';
  const time = clock ? `${turnLength(clock.secondsPerTurn)} ${per}` : 'No clock';
  const terms = [
    time + (clock?.onTimeout === 'forfeit' ? ', or you forfeit' : ''),
    seats.length > 2 && `${seats.length} players`,
    sharesHints(game) && 'Everyone may take hints',
  ];
  return terms.filter(Boolean).join('. ');
}
