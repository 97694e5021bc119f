import { readdirSync } from 'node:fs';
import { cellsIn, LAYOUT, startedGame } from '../support/lawns.ts';
import { test } from './support/fixtures.ts';

const KINDS = readdirSync(new URL('../../../web/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

test('a newcomer’s screens', async ({ tab, script }) => {
  await tab.open('/');
  await tab.see('text', /Hide ten lawns/);
  await tab.check('front');

  await tab.open('/nowhere');
  await tab.see('heading', /./);
  await tab.check('not-found');

  await tab.open('/docs');
  await tab.see('text', 'Every error code');
  await tab.check('api-docs');

  const host = await script('Barnacle');
  await tab.open((await host.createGame()).inviteUrl);
  await tab.see('button', 'Join the game');
  await tab.check('invited');

  await tab.open('/sign-in');
  await tab.see('field', /./);
  await tab.check('sign-in');

  await tab.open('/nowhere');
  await tab.open((await host.request('POST /me/sign-in-link', {})).url);
  await tab.see('button', 'Sign in');
  await tab.check('sign-in-link');
  await tab.click('button', 'Sign in');
  await tab.see('heading', /Barnacle/);
});

test('a player’s screens', async ({ tab, me, script }) => {
  const rival = await script('Barnacle');
  const won = await startedGame(me, rival);
  for (const cell of cellsIn(LAYOUT)) await me.fire(won, cell);
  const id = await startedGame(me, rival);
  await rival.request('POST /games/{id}/chat', { params: { id }, body: { text: 'Good luck!' } });
  await rival.createGame({ opponents: [{ type: 'anyone' }] });

  await tab.open('/');
  await tab.see('link', /You won/);
  await tab.check('home');

  await tab.open(`/games/${id}`);
  for (const [screen, name] of Object.entries({ chat: /^Chat/, menu: 'Game menu' })) {
    await tab.click('button', name);
    await tab.see('button', 'Close');
    await tab.check(screen);
    await tab.click('button', 'Close');
  }

  await tab.open('/lobby');
  await tab.see('text', /Barnacle/);
  await tab.check('lobby');

  await tab.open('/tokens');
  await tab.see('text', /This browser/);
  await tab.check('tokens');

  await tab.open('/account');
  await tab.see('button', 'Sign out');
  await tab.check('account');
  await tab.click('button', 'Make my sign-in link');
  await tab.click('button', 'Show QR code');
  await tab.see('button', 'Close');
  await tab.check('qr-code');
});

test('every kind’s rules and set-up form', async ({ tab, me }) => {
  await me.me();
  await tab.open('/new');
  await tab.see('link', /Mechs/);
  await tab.check('more-games');

  for (const kind of KINDS) {
    await tab.open(`/rules/${kind}`);
    await tab.see('text', /./, 'main');
    await tab.check(`${kind}-rules`);

    await tab.open(`/new/${kind}`);
    await tab.see('button', 'Start the game');
    await tab.check(`${kind}-set-up`);
  }
});
