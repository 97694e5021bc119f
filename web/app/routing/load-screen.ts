import type { Component } from 'svelte';
import { withWords } from '../../language/load.ts';
import GameScreen from '../../play/GameScreen.svelte';
import { IS_DEMO } from './demo.ts';
import type { Screen } from './screens.ts';

/** Of a game on the server. One on this device is among the other screens. */
export const gameIdAt = (path: string) =>
  IS_DEMO ? undefined : /^\/games\/([\w-]+)(?<!-local)\/?$/.exec(path)?.[1];

const loadHome = withWords(
  ['home', 'play', 'gameDialogs', 'levels', 'local'],
  () => import('../../screens/home/Home.svelte'),
);

/** Most visits are to a game or the home page, so neither waits for the list of other screens. */
async function find(path: string): Promise<{ Screen: Screen; id?: string }> {
  const id = gameIdAt(path);
  if (id) return { Screen: GameScreen, id };
  if (path === '/') return { Screen: (await loadHome()).default };
  return (await import('./screens.ts')).loadOtherScreen(path);
}

export async function loadScreen(path: string) {
  const { Screen, id = '' } = await find(path);
  return { Screen: Screen as Component<{ id: string }>, id };
}
