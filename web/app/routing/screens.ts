import type { Component } from 'svelte';
import type { Part } from '../../../shared/messages/message.ts';
import { withWords } from '../../language/load.ts';
import NotFound from '../../screens/NotFound.svelte';
import { IS_DEMO } from './demo.ts';

/** `id` is what the path's one group matched, if it has one. */
export type Screen = Component<{ id: string }> | Component<Record<string, never>>;

const LEAGUE_WORDS: Part[] = ['leagues', 'home', 'play', 'gameDialogs'];

/** Every screen but the home page and a game. Servers tell a path from a file by its lack of a dot. */
const screens: [RegExp, () => Promise<{ default: Screen }>][] = [
  [/^\/rules\/([\w-]+)$/, withWords(['home'], () => import('../../screens/Rules.svelte'))],
  [/^\/sign-in$/, withWords(['account', 'passkeys'], () => import('../../screens/SignIn.svelte'))],
  [
    /^\/account$/,
    withWords(
      ['account', 'people', 'devices', 'receivers', 'deliveries', 'passkeys'],
      () => import('../../screens/account/Account.svelte'),
    ),
  ],
  [
    /^\/tokens$/,
    withWords(['account', 'devices'], () => import('../../screens/tokens/Tokens.svelte')),
  ],
  [
    /^\/new\/([\w-]+)$/,
    withWords(
      ['home', 'play', 'levels', 'local', 'people'],
      () => import('../../screens/new/NewGame.svelte'),
    ),
  ],
  [/^\/new$/, withWords(['home', 'play'], () => import('../../screens/new/MoreGames.svelte'))],
  [/^\/lobby$/, withWords(['home', 'play', 'bots'], () => import('../../screens/Lobby.svelte'))],
  [/^\/players$/, withWords(['people'], () => import('../../screens/directory/Directory.svelte'))],
  [
    // A link in a message may take the sentence's last mark along.
    /^\/players\/(\w+)[^\w/]*$/,
    withWords(
      ['people', 'home', 'play', 'ratings', 'gameDialogs'],
      () => import('../../screens/profile/ProfileScreen.svelte'),
    ),
  ],
  [/^\/leagues$/, withWords(LEAGUE_WORDS, () => import('../../screens/leagues/Leagues.svelte'))],
  [
    /^\/leagues\/new$/,
    withWords(LEAGUE_WORDS, () => import('../../screens/leagues/NewLeague.svelte')),
  ],
  [
    /^\/leagues\/(\w+)[^\w/]*$/,
    withWords(LEAGUE_WORDS, () => import('../../screens/leagues/LeagueScreen.svelte')),
  ],
  [
    /^\/leaderboard(?:\/([\w-]+))?$/,
    withWords(
      ['ratings', 'people', 'play'],
      () => import('../../screens/ratings/Leaderboard.svelte'),
    ),
  ],
  [
    /^\/games\/([\w-]+)\/review$/,
    withWords(
      ['review', 'play', 'local'],
      () => import('../../screens/review/ReviewScreen.svelte'),
    ),
  ],
  [
    /^\/open$/,
    withWords(['review', 'play'], () => import('../../screens/review/OpenRecord.svelte')),
  ],
  [
    /^\/host(?:\/(log|players(?:\/\w+)?))?$/,
    withWords(
      ['hosting', 'hostActs', 'play'],
      () => import('../../screens/host/HostScreen.svelte'),
    ),
  ],
  [
    /^\/offline$/,
    withWords(
      ['home', 'play', 'levels', 'local'],
      () => import('../../screens/device/DeviceHome.svelte'),
    ),
  ],
  [
    /^\/games\/([\w-]+-local)$/,
    withWords(['local', 'play'], () => import('../../screens/device/LocalGame.svelte')),
  ],
];

/** The screens that need no server. */
const IN_DEMO = /^\/(offline|open|new|rules\/|games\/\w+-local)/;

export async function loadOtherScreen(path: string) {
  if (IS_DEMO && !IN_DEMO.test(path)) return { Screen: NotFound };
  for (const [pattern, load] of screens) {
    const match = pattern.exec(path.replace(/(.)\/$/, '$1'));
    if (match) return { Screen: (await load()).default, id: match[1] };
  }
  return { Screen: NotFound };
}
