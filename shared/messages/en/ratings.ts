export const ratings = {
  title: 'Rating in {game}',
  provisional: 'A rating with a question mark rests on few games, and may still move far.',
  games: '{count, plural, one {# rated game} other {# rated games}}',
  changes: {
    label: 'Rating changes',
    none: 'This rated game has moved no rating.',
    you: 'You',
  },
  kind: 'Game',
  point: '{day}: {rating}',
  chart: {
    levels: 'Highest and lowest rating',
    highest: 'High',
    lowest: 'Low',
  },
  leaderboard: {
    title: 'Leaderboard',
    empty: 'No listed player has a rating in this game yet.',
    about: 'Only players who have chosen to be <a>listed</a> are shown here.',
    more: 'Show more',
    play: 'Play a rated game',
  },
} as const;
