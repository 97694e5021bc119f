// However much the server can do, the first steps stay few, and the rest stays within reach.
import { newContext } from '../../functions/context.ts';
import { addHost } from '../../functions/host/role.ts';
import { PHONE } from '../support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, link } from './support/page.ts';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('the front page offers two things, and an invitation takes three taps and a name', async ({
  visitor,
  script,
}) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  const offers = page.locator('main .button:not(.quiet)');
  await expect(offers).toHaveText(['Play the computer', 'Invite a friend']);
  for (const offer of await offers.all()) await expect(offer).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('textbox')).toHaveAccessibleName('Your name');

  const host = await script('Greylag');
  const { id, inviteUrl } = await host.createGame();
  // The first tap is on the link.
  await page.goto(inviteUrl);
  await expect(button(page, 'Join the game')).toBeVisible();
  await page.getByRole('textbox').fill('Barnacle');
  for (const name of ['Join the game', 'Ready']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).tap();
  }
  await expect(button(page, 'Lawns saved')).toBeVisible();
  expect((await host.getGame(id)).waitingFor).toEqual([0]);
});

test('everything else is at most two taps from the home page', async ({
  player,
  script,
  server,
}) => {
  const { page, api } = await player('Greylag', PHONE);
  await (await script('Barnacle')).request('PATCH /me', { body: { bot: true } });
  await page.goto('/');
  await expect(page.getByText('You have no game going.')).toBeVisible();
  await expect(link(page, 'Host’s page')).toHaveCount(0);
  await addHost(newContext(server.services), (await api.me()).id);
  await page.reload();

  for (const [taps, ...found] of [
    [['Leagues'], link(page, 'New league')],
    [['Leaderboard'], heading(page, 'Leaderboard')],
    [['My profile'], heading(page, 'Results')],
    [['Find players'], page.getByRole('searchbox')],
    [['Lobby'], heading(page, 'Bots')],
    [['Account'], heading(page, 'Passkeys'), heading(page, 'Language')],
    [['Play offline'], heading(page, 'Games for offline play')],
    [['Host’s page'], heading(page, 'Host’s page')],
    [['More games', /^Lawns .*house rules/], page.getByText('Change the rules')],
    [['More games', /^Evolution .*Time to Fly/], page.getByLabel('Time to Fly')],
  ]) {
    for (const name of taps) await link(page, name).tap();
    for (const sign of found) await expect(sign).toBeVisible();
    await link(page, 'Game of Lawns: home').tap();
    await expect(headline(page)).toHaveText('Honk, Greylag!');
  }
});
