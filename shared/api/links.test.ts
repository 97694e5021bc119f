import { describe, expect, test } from 'vitest';
import {
  inviteLink,
  isCutShort,
  parseFragment,
  parseInvitation,
  parseLink,
  secretIn,
  signInCodeLink,
  signInLink,
  watchLink,
} from './links.ts';

const ORIGIN = 'https://lawns.example.com';
const ID = 'g6y3f9s2e8a5w7k4';
const SECRET = `${ID}0123456789abcdefghjkmnpqrs`;

const MANGLINGS = {
  'as it was': (link) => link,
  'with its # escaped': (link) => link.replace('#', '%23'),
  'with its = escaped': (link) => link.replace('=', '%3d'),
  'escaped twice': (link) => link.replace('#', '%2523').replace('=', '%253D'),
  'without https://': (link) => link.replace('https://', ''),
  'with all of these': (link) => `(${link.slice(8).replace('#', '%23').replace('=', '%3D')}).`,
  'in a sentence': (link) => `Play me at ${link}, tonight!`,
  'in a sentence without https://': (link) => `St.John says: ${link.slice(8)}?`,
  'in angle brackets': (link) => `<${link}>`,
  'in square brackets without https://': (link) => `[${link.slice(8)}]`,
  'in curly quotes': (link) => `“${link}”`,
  'in italics': (link) => `_${link}_`,
  'before a dash': (link) => `${link}- see you`,
  'in Markdown': (link) => `[our game](${link})`,
  'with a tracker': (link) => link.replace('#', '?utm_source=chat#'),
  'with unseen marks': (link) => `\u202a${link.replace(/.{9}/g, '$&\u200b')}\u202c`,
};

describe.each([
  ['invite', inviteLink(ORIGIN, ID, SECRET), ID, SECRET],
  ['watch', watchLink(ORIGIN, ID, SECRET), ID, SECRET],
  ['link', signInLink(ORIGIN, SECRET), null, SECRET],
  ['code', signInCodeLink(ORIGIN, 'K3X9-7QPM'), null, 'K3X9-7QPM'],
])('#%s=', (kind, link, gameId, secret) => {
  test.each(Object.entries(MANGLINGS))('is read %s', (_how, mangle) => {
    const text = mangle(link);
    expect(parseLink(text)).toEqual({ origin: ORIGIN, gameId });
    expect(parseFragment(text)).toEqual({ kind, secret });
    expect(secretIn(text)).toBe(secret);
    expect(isCutShort(text)).toBe(false);
  });

  test('is known to be cut short, wherever after its # the cut is', () => {
    for (let end = link.indexOf('#') + 2; end < link.length; end++) {
      const cut = link.slice(0, end);
      for (const text of [cut, `${cut}…`, cut.replace('#', '%23'), cut.slice(cut.indexOf('#'))]) {
        expect(isCutShort(text), text).toBe(true);
      }
    }
  });
});

test.each([
  ['127.0.0.1:3000', 'http://127.0.0.1:3000'],
  ['localhost:3000', 'http://localhost:3000'],
  ['[::1]:3000', 'http://[::1]:3000'],
  ['gänse.example', 'https://gänse.example'],
  ['pond.local', 'http://pond.local'],
  ['localhost.example.com', 'https://localhost.example.com'],
  ['lawns.example.com:8443', 'https://lawns.example.com:8443'],
])('%s means %s', (host, origin) => {
  expect(parseLink(`${host}/games/${ID}#invite=${SECRET}`)).toEqual({ origin, gameId: ID });
});

test('an address at the end of a sentence leaves the punctuation behind', () => {
  expect(parseLink(`(${ORIGIN}).`)).toEqual({ origin: ORIGIN, gameId: null });
  expect(parseLink(`${ORIGIN}/games/${ID}_.`)).toEqual({ origin: ORIGIN, gameId: ID });
});

test.each(['St.John', 'fun/games/more', '/home/st.john/games/yard.txt', ID, SECRET, 'B7'])(
  '%s is no link',
  (text) => {
    expect(parseLink(text)).toBeNull();
  },
);

test('an invitation names its game, with or without its address', () => {
  for (const text of [`/games/${ID}%23invite=${SECRET}`, `#invite=${SECRET}`, `<${SECRET}>`]) {
    expect(parseInvitation(text)).toEqual({ gameId: ID, secret: SECRET });
  }
  for (const text of [` ${ID}\n`, `${ORIGIN}/games/${ID}.`, `${ORIGIN}/games/${ID}#invite=`]) {
    expect(parseInvitation(text)).toEqual({ gameId: ID });
  }
});

test('a bare secret is read without what surrounds it', () => {
  expect(secretIn(` "${SECRET}".`)).toBe(SECRET);
  expect(secretIn(' k3x9 7qpm ')).toBe('k3x9 7qpm');
});

test.each([
  [`${ORIGIN}/games/${ID.slice(0, 9)}`, true],
  [`${ORIGIN}/games/${ID}#`, true],
  [`${ORIGIN}/games/${ID}%2`, true],
  [SECRET.slice(0, -1), true],
  [`${ORIGIN}/games/${ID}`, false],
  [`${ORIGIN}/games/${ID}#chat`, false],
  [`${ORIGIN}/sign-in`, false],
  [SECRET, false],
  ['', false],
])('whether %s is cut short: %s', (text, isShort) => {
  expect(isCutShort(text)).toBe(isShort);
});
