import type { GameSummary } from '../../../shared/api/client/index.ts';
import type { Kind } from '../../../shared/games/kinds.ts';
import type { Key } from '../../../shared/messages/message.ts';
import type { KindEntry } from '../../games/types.ts';
import { t } from '../../language/t.ts';
import { isLocal } from '../../local/id.ts';
import { gooseName, plumageName } from '../../ui/plumages.ts';
import { seatsWhere, type Seating } from '../seats.ts';

export const isPassedAround = ({ yourSeats }: Seating) => yourSeats.length > 1;

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;

/** Empty for a kind that only a newer page knows. */
export const kindTitle = (kind: string) => t(`shell.kinds.${kind as Kind}`);

export const levelName = (level: string) => t({ key: `shell.levels.${level}` as Key }) || level;

/** A name that can stand anywhere in a sentence, in any language. */
export function seatName(game: Seating, seat: number): string {
  const { name, seatName: given, deleted } = game.seats[seat] ?? {};
  const others = game.seats.filter((_, other) => other !== seat);
  const toldApart = (shown: string, isShared: boolean) =>
    isolated(shown) + (isShared ? ` (${plumageName(seat)})` : '');

  if (given) {
    const isTaken = others.some((other) => (other.seatName ?? other.name) === given);
    return toldApart(given, isTaken);
  }
  if (!name && game.seats.length === 2 && game.you !== null) return t('play.names.opponent');
  if (!name || (isPassedAround(game) && game.yourSeats.includes(seat))) return gooseName(seat);
  const isShared = others.some((other) => other.name === name);
  return toldApart(deleted ? t('play.names.deleted') : name, isShared);
}

export const isYou = (game: Seating, seat: number) => seat === game.you && !isPassedAround(game);

/** The parameters of a sentence about this seat: `{you, select, true {You …} other {{name} …}}`. */
export const actor = (game: Seating, seat: number) => ({
  you: isYou(game, seat),
  name: seatName(game, seat),
});

export const seatNames = (game: Seating, seats: number[]) =>
  t(seats.map((seat) => seatName(game, seat)));

/** The computer's level, in a game with just one computer. */
export function levelOf({ seats }: Seating) {
  const bots = seats.filter(({ type }) => type === 'bot');
  return bots.length === 1 ? bots[0]?.level : undefined;
}

/** Whom the game is against. */
export function opponentsOf(game: Seating, { withLevel = true } = {}): string {
  const { seats, you, yourSeats } = game;
  if (yourSeats.length === seats.length)
    return seats.length > 1 ? t('play.opponents.passAndPlay') : t('play.opponents.alone');
  // Someone with no seat may be the one who is challenged.
  const named = seatsWhere(
    game,
    ({ type }) => type === 'person' || (type === 'challenge' && you !== null),
  );
  const names = named
    .filter((seat) => !yourSeats.includes(seat))
    .map((seat) => seatName(game, seat) + (seats[seat]?.bot ? ` (${t('shell.bot')})` : ''));
  const [bot, ...moreBots] = seats.filter(({ type }) => type === 'bot');
  if (moreBots.length > 0)
    names.push(t('play.opponents.computers', { count: moreBots.length + 1 }));
  else if (bot)
    names.push(`${bot.name}${withLevel && bot.level ? ` (${levelName(bot.level)})` : ''}`);
  return (
    t(names) ||
    (seats.some(({ type }) => type === 'anyone')
      ? t('play.opponents.open')
      : t('play.opponents.invitation'))
  );
}

export function titleOf(
  { id, kind, practice, leagueId }: GameSummary,
  entry: KindEntry | undefined,
) {
  const title = entry ? kindTitle(kind) : kind;
  if (isLocal(id)) return t('local.gameTitle', { title });
  if (leagueId) return t('play.leagueTitle', { title });
  return practice ? t('play.practiceTitle', { title }) : title;
}

/** The viewer's seat before the others, as where "You" must begin a sentence. */
export const youFirst = <S extends number>(seats: readonly S[], you: number | null) =>
  seats.toSorted((a, b) => Number(b === you) - Number(a === you));
