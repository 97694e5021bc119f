import type { Component } from 'svelte';
import { withWords } from '../../language/load.ts';
import GameScreen from '../../play/GameScreen.svelte';

/** `id` is what the path's one group matched, if it has one. */
type Screen = Component<{ id: string }> | Component<Record<string, never>>;

const GAME = /^\/games\/([\w-]+)\/?$/;

export const gameIdAt = (path: string) => GAME.exec(path)?.[1];

/** Every screen. A path has no dot in it: that is how servers tell it from a file. */
const screens: [RegExp, () => Promise<{ default: Screen }>][] = [
  [
    /^\/$/,
    withWords(
      ['home', 'play', 'gameDialogs', 'levels'],
      () => import('../../screens/home/Home.svelte'),
    ),
  ],
  // Most visits are to a game, so its screen is bundled with the entry and needs no second request.
  [GAME, () => Promise.resolve({ default: GameScreen })],
  [/^\/rules\/([\w-]+)$/, withWords(['home'], () => import('../../screens/Rules.svelte'))],
  [/^\/sign-in$/, withWords(['account'], () => import('../../screens/SignIn.svelte'))],
  [
    /^\/account$/,
    withWords(
      ['account', 'devices', 'receivers', 'deliveries'],
      () => import('../../screens/account/Account.svelte'),
    ),
  ],
  [
    /^\/tokens$/,
    withWords(['account', 'devices'], () => import('../../screens/tokens/Tokens.svelte')),
  ],
  [
    /^\/new\/([\w-]+)$/,
    withWords(['home', 'play', 'levels'], () => import('../../screens/new/NewGame.svelte')),
  ],
  [/^\/new$/, withWords(['home', 'play'], () => import('../../screens/new/MoreGames.svelte'))],
  [/^\/lobby$/, withWords(['home', 'play'], () => import('../../screens/Lobby.svelte'))],
  [
    /^\/games\/([\w-]+)\/review$/,
    withWords(['review', 'play'], () => import('../../screens/review/ReviewScreen.svelte')),
  ],
  [
    /^\/open$/,
    withWords(['review', 'play'], () => import('../../screens/review/OpenRecord.svelte')),
  ],
];

export function screenAt(path: string) {
  for (const [pattern, load] of screens) {
    const match = pattern.exec(path.replace(/(.)\/$/, '$1'));
    if (match) {
      return {
        id: match[1] ?? '',
        load: load as () => Promise<{ default: Component<{ id: string }> }>,
      };
    }
  }
  return null;
}
