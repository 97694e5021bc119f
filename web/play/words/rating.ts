import type { Rating } from '../../../shared/api/routes/ratings.ts';

/** A question mark says that it is provisional. Ratings are written with no thousands separator. */
export const ratingInWords = ({ rating, provisional }: Rating) =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;
