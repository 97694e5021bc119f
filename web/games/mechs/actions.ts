import type { Action } from './mech-picker.svelte.ts';

interface Look {
  title: string;
  key: string;
  /** Strokes on a 24 × 24 square. */
  icon: string;
  /** What to do next. */
  prompt: string;
  /** Said of a lit tile. */
  offer: string;
}

export const ACTIONS: Record<Action, Look> = {
  move: {
    title: 'Move',
    key: 'm',
    icon: 'M4 19h7V7h9m-4-4 4 4-4 4',
    prompt: 'Choose a lit tile to move to.',
    offer: 'can move here',
  },
  strike: {
    title: 'Strike',
    key: 's',
    icon: 'M14 2 5 14h6l-1 8 9-12h-6z',
    prompt: 'Choose a lit enemy to strike.',
    offer: 'can be struck',
  },
  smoke: {
    title: 'Smoke',
    key: 'o',
    icon: 'M7 18a4 4 0 0 1 0-8 5 5 0 0 1 10-1 4.5 4.5 0 0 1 0 9z',
    prompt: 'Choose the middle of the smoke.',
    offer: 'can throw smoke here',
  },
  dodge: {
    title: 'Dodge',
    key: 'd',
    icon: 'm5 6 6 6-6 6m8-12 6 6-6 6',
    prompt: 'Choose a lit tile to dodge to.',
    offer: 'can dodge here',
  },
  counter: {
    title: 'Counter',
    key: 'c',
    icon: 'M12 3 5 6v6q0 6 7 9 7-3 7-9V6z',
    prompt: 'Choose the style to counter.',
    offer: '',
  },
};

export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

export const STYLE_SIGNS = { high: '▲', mid: '◆', low: '▼' };
