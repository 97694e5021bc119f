/** A player's strength as Glicko-2 describes it. */
export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

/** How fast volatility may change. This is the value in Glickman's example. */
const TAU = 0.5;

/** The same bound as lichess has. It takes about a dozen games to get under it. */
export const isProvisional = ({ deviation }: Strength) => deviation > 110;

/** A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export async function afterPeriod(
  { rating, deviation, volatility }: Strength,
  results: { opponent: Omit<Strength, 'volatility'>; score: number }[],
): Promise<Strength> {
  const { default: rate } = await import('glicko2-lite');
  const after = rate(
    rating,
    deviation,
    volatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return { rating: after.rating, deviation: after.rd, volatility: after.vol };
}
