import type { Component } from 'svelte';
import type { Part } from '../../../shared/messages/message.ts';
import { withWords } from '../../language/load.ts';
import NotFound from '../../screens/NotFound.svelte';

/** `id` is what the path's one group matched, if it has one. */
export type Screen = Component<{ id: string }> | Component<Record<string, never>>;

/** Servers tell a path from a file by its lack of a dot. */
type Routes = [RegExp, () => Promise<{ default: Screen }>][];

const LEAGUE_WORDS: Part[] = ['leagues', 'home', 'play', 'gameDialogs'];

const loadReview = withWords(
  ['review', 'play', 'local'],
  () => import('../../screens/review/ReviewScreen.svelte'),
);

const withoutServer: Routes = [
  [/^\/rules\/([\w-]+)$/, withWords(['home'], () => import('../../screens/Rules.svelte'))],
  [
    /^\/new\/([\w-]+)$/,
    withWords(
      ['home', 'play', 'levels', 'local', 'people'],
      () => import('../../screens/new/NewGame.svelte'),
    ),
  ],
  [/^\/new$/, withWords(['home', 'play'], () => import('../../screens/new/MoreGames.svelte'))],
  [
    /^\/open$/,
    withWords(['review', 'play'], () => import('../../screens/review/OpenRecord.svelte')),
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
  [/^\/games\/([\w-]+-local)\/review$/, loadReview],
];

// Not `IS_DEMO`: the bundler leaves these out of the demo only if it sees the mode in this file.
const withServer: Routes =
  import.meta.env.MODE === 'demo'
    ? []
    : [
        [
          /^\/sign-in$/,
          withWords(['account', 'passkeys'], () => import('../../screens/SignIn.svelte')),
        ],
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
          /^\/lobby$/,
          withWords(['home', 'play', 'bots'], () => import('../../screens/Lobby.svelte')),
        ],
        [
          /^\/players$/,
          withWords(['people'], () => import('../../screens/directory/Directory.svelte')),
        ],
        [
          // A link in a message may take the sentence's last mark along.
          /^\/players\/(\w+)[^\w/]*$/,
          withWords(
            ['people', 'home', 'play', 'ratings', 'gameDialogs'],
            () => import('../../screens/profile/ProfileScreen.svelte'),
          ),
        ],
        [
          /^\/leagues$/,
          withWords(LEAGUE_WORDS, () => import('../../screens/leagues/Leagues.svelte')),
        ],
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
          /^\/host(?:\/(log|players(?:\/\w+)?))?$/,
          withWords(
            ['hosting', 'hostActs', 'play'],
            () => import('../../screens/host/HostScreen.svelte'),
          ),
        ],
        [/^\/games\/([\w-]+)\/review$/, loadReview],
      ];

/** Every screen but the home page and a game on the server. */
export async function loadOtherScreen(path: string) {
  for (const [pattern, load] of [...withoutServer, ...withServer]) {
    const match = pattern.exec(path.replace(/(.)\/$/, '$1'));
    if (match) return { Screen: (await load()).default, id: match[1] };
  }
  return { Screen: NotFound };
}
