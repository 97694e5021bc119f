import type { Client, Game } from '../../shared/api/client/index.ts';
import type { Rating } from '../../shared/api/routes/ratings.ts';
import { safeText } from '../terminal/safe-text.ts';
import { nameOf } from './seats.ts';

/** A question mark says that it is provisional. */
export const shortRating = ({ rating, provisional }: Rating) =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;

/** A line for each rating that the game has moved. */
export async function ratingChangesOf(client: Client, game: Game, link?: string) {
  if (!game.rated || game.status !== 'finished') return '';
  const params = { id: game.id };
  const { changes } = await client.request('GET /games/{id}/ratings', { params, link });
  const lines = changes.map(({ seat, before, after }) => {
    const points = Math.round(after.rating) - Math.round(before.rating);
    const signed = points.toLocaleString('en', { signDisplay: 'always' });
    return `${safeText(nameOf(game, seat))}: rated ${shortRating(after)} (${signed})`;
  });
  return lines.join('\n');
}
