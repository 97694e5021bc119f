/** Terms with every part that the lobby can show. */
export const FUSSY = {
  kinds: ['lawns', 'mechs'],
  houseRules: ['quick', 'own'],
  minSecondsPerTurn: 600,
  maxSecondsPerTurn: 3 * 86_400,
  minSecondsPerGame: 86_400,
  holidays: true,
  rated: false,
};
