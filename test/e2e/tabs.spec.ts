import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, link } from './support/page.ts';

const signInLinkOf = async (api) => (await api.request('POST /me/sign-in-link', {})).url;

async function tabBeside(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const WRITES = {
  async 'delete an account'(page) {
    await button(page, 'Delete my account').tap();
    await page.getByLabel('this is for good').check();
    await button(page, 'Delete').tap();
  },
  'replace a sign-in link': (page) => button(page, 'Make my sign-in link').tap(),
  async 'sign out'(page) {
    await button(page, 'Sign out').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).tap();
  },
};

for (const [deed, attempt] of Object.entries(WRITES)) {
  test(`a tab that shows one player cannot ${deed} for another`, async ({
    player,
    script,
    server,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 409/);
    const { page, api } = await player('Greylag', PHONE);
    const other = await script('Barnacle');
    const data = { link: await signInLinkOf(other), cookie: true };
    const signIn = () =>
      page.request.post('/api/v1/sign-in', { data, headers: { origin: server.url } });
    await page.goto('/account');
    for (const loaded of ['days to take', 'blocked nobody', 'Add a chat'])
      await expect(page.getByText(loaded)).toBeVisible();
    // The cookie changes and no tab says so, as for one that the phone had frozen.
    await signIn();

    await attempt(page);
    await expect(page.getByRole('alert')).toContainText(
      /signed this browser in as Barnacle\.\s+What you last asked for was not done/,
    );
    await expect(headline(page)).toHaveText('Barnacle');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect((await signIn()).ok()).toBe(true);
    expect([(await api.me()).name, (await other.me()).name]).toEqual(['Greylag', 'Barnacle']);
  });
}

test('a tab follows another that signs in as someone else, and out', async ({
  player,
  script,
  expectedErrors,
}) => {
  // Opened afresh for nobody, the screen asks for its list and is refused.
  expectedErrors.push(/status of 401 .*me\/tokens/);
  const { page } = await player('Greylag', PHONE);
  await page.goto('/tokens');
  await expect(page.getByText('This browser')).toBeVisible();
  await page.getByLabel('Name of a new token').fill('Greylag’s bot');

  const other = await tabBeside(page, await signInLinkOf(await script('Barnacle')));
  await button(other, 'Sign in').tap();
  await expect(page.getByRole('alert')).toHaveText(/^Another tab .* as Barnacle\.\s*$/);
  await expect(page.getByLabel('Name of a new token')).toHaveValue('');
  await expectAccessible(page);

  await link(other, 'Account').tap();
  await WRITES['sign out'](other);
  await expect(page.getByRole('alert')).toContainText('has been signed out');
  await expect(headline(page)).toHaveText('You are signed out');
  await expect(other.getByRole('alert')).toHaveCount(0);
});

test("a newcomer's form makes no game for a player who has signed in meanwhile", async ({
  visitor,
  server,
}) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  await page.getByLabel('Your name').fill('Greylag');
  const data = { name: 'Barnacle', cookie: true };
  await page.request.post('/api/v1/players', { data, headers: { origin: server.url } });
  await button(page, 'Invite a friend').tap();
  await expect(page.getByRole('alert')).toContainText('in as Barnacle');
  await expect(page.getByText('You have no game going')).toBeVisible();
});

test('a revoked browser is offered a way in on whichever screen it is', async ({
  player,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const { page, api } = await player('Greylag', PHONE);
  const way = await signInLinkOf(api);

  for (const [path, action] of [
    ['/account', 'Go on holiday'],
    ['/tokens', 'Create'],
  ]) {
    await page.goto(path);
    await expect(button(page, action)).toBeEnabled();
    await page.context().clearCookies();
    await button(page, action).tap();
    await expect(headline(page)).toHaveText('You are signed out');
    await page.getByRole('main').getByRole('link', { name: 'Sign in' }).tap();
    await page.getByLabel('Sign-in link or code').fill(way);
    await button(page, 'Sign in').tap();
    await expect(page).toHaveURL(path);
  }
});
