/** Strokes on a 24 × 24 square. */
export const ICONS = {
  arrow: 'M5 12h14m-6-6 6 6-6 6',
  check: 'm5 13 4 4L19 7',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  close: 'M6 6l12 12M18 6 6 18',
  computer: 'M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5c.5-3 5-2.5 5 0 0 2-2.5 2-2.5 4M12 17v.01',
  key: 'M8 11a4.5 4.5 0 1 0 .01 0M11.5 12.5 20 4m-4 4 3 3',
  letter: 'M3 6h18v13H3zM3 7l9 7 9-7',
  list: 'M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01',
  muted: 'M4 9h3l5-4v14l-5-4H4zM16 9l5 6m0-6-5 6',
  person: 'M12 4a4 4 0 1 0 .01 0M4 21c1-7 15-7 16 0',
  phone: 'M7 3h10v18H7zM12 17v.01',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20v.01M20 14v.01',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3',
  sound: 'M4 9h3l5-4v14l-5-4H4zM16 9q2 3 0 6M19 6q4 6 0 12',
  swap: 'M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6',
  turn: 'M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5',
  warning: 'M12 3 2 20h20zM12 10v4m0 3v.01',
};

export type IconName = keyof typeof ICONS;
