import type { Action } from './mech-picker.svelte.ts';

interface Look {
  key: string;
  /** Strokes on a 24 × 24 square. */
  icon: string;
}

export const ACTIONS: Record<Action, Look> = {
  move: { key: 'm', icon: 'M4 19h7V7h9m-4-4 4 4-4 4' },
  strike: { key: 's', icon: 'M14 2 5 14h6l-1 8 9-12h-6z' },
  smoke: { key: 'o', icon: 'M7 18a4 4 0 0 1 0-8 5 5 0 0 1 10-1 4.5 4.5 0 0 1 0 9z' },
  dodge: { key: 'd', icon: 'm5 6 6 6-6 6m8-12 6 6-6 6' },
  counter: { key: 'c', icon: 'M12 3 5 6v6q0 6 7 9 7-3 7-9V6z' },
};

export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

export const STYLE_SIGNS = { high: '▲', mid: '◆', low: '▼' };
