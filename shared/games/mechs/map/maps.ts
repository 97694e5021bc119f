import type { Tile } from './tile.ts';

export const GROUND = { open: '.', rubble: ':', wall: '#' } as const;

/** Half of a map. The rest is the same under a half turn, so neither side is better off. */
export interface MapData {
  /** The upper rows. */
  half: string[];
  /** For the first, second and third mech of seat 1, which starts at the top. */
  starts: Tile[];
}

export const MAP_NAMES = ['pit', 'foundry', 'reactor', 'sprawl'] as const;

export type MapName = (typeof MAP_NAMES)[number];

export const DEFAULT_MAP = 'foundry' satisfies MapName;

// prettier-ignore
export const MAPS: Record<MapName, MapData> = {
  pit: {
    starts: ['E1', 'C1', 'G1'],
    half: [
      '#......#',
      '........',
      '.:...:..',
      '#..:....',
    ],
  },
  foundry: {
    starts: ['F1', 'D1', 'H1'],
    half: [
      '##.......#',
      '#.........',
      '...:..#...',
      '..:....:..',
      '##..:.....',
    ],
  },
  reactor: {
    starts: ['I2', 'G2', 'K2'],
    half: [
      '###..........###',
      '#..............#',
      '....:......#....',
      '...#:.......:...',
      '.......::.......',
      '##:............#',
      '###...:....:....',
      '.......#:.......',
    ],
  },
  sprawl: {
    starts: ['M4', 'K4', 'O4'],
    half: [
      '####......##.......#####',
      '####......##........:###',
      '##:..................:##',
      '.......:................',
      '....#..::........#......',
      '....:...........::...###',
      '###.......:..........###',
      '#####.....#:..:.......:#',
      '###:..........::........',
      '.......:...........#....',
      '......#:........:..:....',
      '##.........::...........',
    ],
  },
};
