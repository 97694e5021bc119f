import { bearer } from './requests.ts';

const watching = ({ watchUrl }) => ({ 'lawns-link': watchUrl });
const cookieOf = ({ token }) => ({ cookie: `lawns=${token}` });

/** The headers with which each role asks about one of Ann's games. */
export const ROLES = {
  owner: ({ ann }) => bearer(ann),
  readScope: ({ scoped }) => bearer(scoped.read),
  playScope: ({ scoped }) => bearer(scoped.play),
  accountScope: ({ scoped }) => bearer(scoped.account),
  readScopeAsCookie: ({ scoped }) => ({
    ...cookieOf(scoped.read),
    'sec-fetch-site': 'same-origin',
  }),
  ownPage: ({ ann }) => ({ ...cookieOf(ann), 'sec-fetch-site': 'same-origin' }),
  // It shows Bob, and Ann has since signed in from another tab.
  staleTab: (scene) => ({ ...ROLES.ownPage(scene), 'lawns-player': scene.bob.id }),
  opponent: ({ bob }) => bearer(bob),
  spectator: ({ cat }, game) => ({ ...bearer(cat), ...watching(game) }),
  linkAlone: (_scene, game) => watching(game),
  stranger: ({ cat }) => bearer(cat),
  otherGamesLink: ({ cat, games }) => ({ ...bearer(cat), ...watching(games.challenge) }),
  host: ({ hosting }) => bearer(hosting.hal),
  suspended: ({ hosting }) => bearer(hosting.sue),
  revoked: ({ revoked }) => bearer(revoked),
  none: () => ({}),
  otherSite: ({ ann }) => ({ ...cookieOf(ann), 'sec-fetch-site': 'same-site' }),
  // On plain HTTP a browser sends no Sec-Fetch-Site.
  otherOrigin: ({ ann }) => ({ ...cookieOf(ann), origin: 'http://other.test' }),
};
