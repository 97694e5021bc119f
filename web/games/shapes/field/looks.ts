import type { Figure } from '../../../../shared/games/shapes/types.ts';

/** Each within a square from -50 to 50. */
export const OUTLINES: Record<Figure['shape'], string> = {
  ellipse: 'M-50 0a50 40 0 1 0 100 0a50 40 0 1 0-100 0z',
  rectangle: 'M-46-36h92v72h-92z',
  triangle: 'M0-46 50 42H-50z',
  star: 'M0-48 17-18 50-12 26 14 31 47 0 32-31 47-26 14-50-12-17-18z',
  diamond: 'M0-50 44 0 0 50-44 0z',
  cross: 'M-19-47h38v28h28v38H19v28h-38V19h-28v-38h28z',
};

/** Of the slot's width. */
export const SCALES: Record<Figure['size'], number> = { large: 0.84, medium: 0.69, small: 0.55 };

const [DARK, LIGHT] = ['#22332aaa', '#ffffffcc'];

/** A colour's pattern is a stroke on a tile of 14 × 14, for eyes that confuse the colours. */
export const PAINTS: Record<Figure['colour'], { fill: string; ink: string; pattern: string }> = {
  blue: { fill: '#2f74dc', ink: LIGHT, pattern: 'M0 7h14' },
  yellow: { fill: '#ffd23e', ink: DARK, pattern: 'M7 6a1 1 0 1 0 .01 0' },
  red: { fill: '#dd3b2e', ink: LIGHT, pattern: 'M0 14 14 0M-7 7 7-7M7 21 21 7' },
  green: { fill: '#5cb843', ink: DARK, pattern: 'M7 0v14' },
  purple: { fill: '#8747c9', ink: LIGHT, pattern: 'M0 7h14M7 0v14' },
  orange: { fill: '#ff9226', ink: DARK, pattern: 'M0 10 7 4l7 6' },
  teal: { fill: '#0e9494', ink: LIGHT, pattern: 'M0 0 14 14M0 14 14 0' },
  pink: { fill: '#ffa3cf', ink: DARK, pattern: 'M7 3a4 4 0 1 0 .01 0' },
};
