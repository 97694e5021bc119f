import { readdirSync } from 'node:fs';
import { newContext } from '../../../functions/context.ts';
import { newHostLink } from '../../../functions/host/role.ts';
import { FUSSY } from '../support/bots.ts';
import { cellsIn, LAYOUT, startedGame } from '../support/lawns.ts';
import { startedLeague } from '../support/leagues.ts';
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

  await tab.open(`/players/${(await host.me()).id}`);
  await tab.see('button', 'Start the game');
  await tab.check('challenge-link');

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
  const won = await startedGame(me, rival, { rated: true });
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

  const listed = await me.request('PATCH /me', { body: { listed: true } });
  await tab.open(`/players/${listed.id}`);
  await tab.see('text', /1 rated game/);
  await tab.see('text', /on average/);
  await tab.check('rating-chart');
  await tab.click('link', 'Leaderboard');
  await tab.see('heading', 'Leaderboard');
  await tab.see('text', /1 rated game/);
  await tab.check('leaderboard');

  await rival.request('PATCH /me', { body: { listed: true, bot: true } });
  await tab.open('/players');
  await tab.see('link', /^Barnacle/);
  await tab.check('directory');

  await tab.open('/tokens');
  await tab.see('text', /This browser/);
  await tab.check('tokens');

  await tab.open('/account');
  await tab.see('button', 'Sign out');
  await tab.check('account');
  await tab.click('button', 'Change my goose');
  await tab.see('button', 'Save');
  await tab.check('goose');
  await tab.click('button', 'Close');
  await tab.click('button', 'Make my sign-in link');
  await tab.click('button', 'Show QR code');
  await tab.see('button', 'Close');
  await tab.check('qr-code');
});

test('leagues', async ({ tab, me, script }) => {
  await tab.open('/leagues/new');
  await tab.see('button', 'Make the league');
  await tab.check('league-form');

  const others = await Promise.all(['Barnacle', 'Brent'].map(script));
  for (const format of ['round-robin', 'knockout'] as const) {
    const { id } = await startedLeague(me, others, { name: 'The Cup', format });
    await tab.open(`/leagues/${id}`);
    await tab.see('button', 'Nudge them');
    await tab.see('button', 'Add a chat or webhook');
    await tab.check(format);
  }
});

test('a bot in the lobby, and its challenge', async ({ tab, me, script }) => {
  const bot = await script('Honkomat');
  await bot.request('PATCH /me', { body: { bot: true } });
  await bot.request('PUT /me/accepts', { body: FUSSY });
  const { id } = await bot.createGame({ opponents: [{ type: 'player', id: (await me.me()).id }] });

  await tab.open('/lobby');
  await tab.see('text', /Unrated only/);
  await tab.check('lobby-bots');

  await tab.open(`/games/${id}`);
  await tab.see('field', /^Reason, if you decline/);
  await tab.check('challenge');
});

test('the host’s page', async ({ tab, me, script, server }) => {
  const { id } = await (await script('Barnacle')).me();
  await me.request('POST /players/{id}/reports', { params: { id } });
  await tab.open(await newHostLink(newContext(server.services)));
  await tab.click('button', 'Become a host');
  await tab.see('button', 'Set a new code');
  await tab.check('host');

  await tab.open('/host/players');
  await tab.see('link', /Barnacle/);
  await tab.check('host-players');

  await tab.open(`/host/players/${id}`);
  await tab.click('button', 'Suspend');
  await tab.see('button', 'Cancel');
  await tab.check('host-suspend');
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
