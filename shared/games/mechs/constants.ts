export const ACTION_POINTS = 2;
export const MOVEMENT = 4;
export const DAMAGE = 10;
export const SMOKES = 2;
export const SMOKE_RANGE = 3;

/** These two limits count the turns of both players together. */
export const MOST_TURNS = 120;
export const MOST_QUIET_TURNS = 24;

export const STYLES = ['high', 'mid', 'low'] as const;

export type Style = (typeof STYLES)[number];

export const stylesBut = (open: Style) => STYLES.filter((style) => style !== open);
