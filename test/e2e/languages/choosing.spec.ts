import { compileCatalogue } from '../../../scripts/catalogues.ts';
import { formatMessage } from '../../../shared/messages/format.ts';
import { partOf } from '../../../shared/messages/message.ts';
import { PHONE } from '../../support/chromium.ts';
import { expectAccessible } from '../support/checks.ts';
import { expect, test } from '../support/fixtures.ts';
import { LAYOUT, startedGame } from '../support/lawns.ts';
import { button, headline, link, status } from '../support/page.ts';

function speaker(language: string) {
  const parts = compileCatalogue(language);
  const catalogue = { language, textOf: (key) => parts[partOf(key)][key] };
  return (key, params?) => formatMessage(catalogue, { key, params });
}

const [de, ru] = ['de', 'ru'].map(speaker);

const menu = (page) => page.locator('select:has(option[lang])');

const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

async function choose(page, language) {
  await menu(page).selectOption(language);
  await expectLanguage(page, language);
}

test('a visitor gets their browser’s language, and only the parts that they open', async ({
  visitor,
  script,
}) => {
  const { inviteUrl } = await (await script('Barnacle')).createGame();
  const page = await visitor({ ...PHONE, locale: 'de-AT' });
  const fetched = [];
  page.on('request', (request) => {
    fetched.push(...(/(?<=messages-)\w+-\w+/.exec(request.url()) ?? []));
  });
  await page.goto(inviteUrl);
  await expect(button(page, de('play.join.button'))).toBeVisible();
  await expectLanguage(page, 'de');
  expect(fetched.splice(0).sort()).toEqual(['de-lawns', 'de-play', 'de-shell']);

  await link(page, de('shell.signIn')).tap();
  await expect(headline(page)).toHaveText(de('account.signIn.title'));
  expect(fetched.sort()).toEqual(['de-account', 'de-passkeys']);

  const other = await visitor({ locale: 'qaa' });
  await other.goto('/nowhere');
  await expect(headline(other)).toHaveText('Page not found');
  await expectLanguage(other, 'en');
});

test('every screen of a signed-out visitor has a switch', async ({
  visitor,
  script,
  expectedErrors,
}) => {
  expectedErrors.push(/status of (401|503)/);
  const host = await script('Barnacle');
  const id = await startedGame(host, await script('Brent'));
  const { watchUrl } = await host.request('PUT /games/{id}/watch-link', { params: { id } });
  await host.resign(id);
  const review = watchUrl.replace('#', '/review#');
  const page = await visitor(PHONE);
  const screens = ['/', '/rules/mechs', '/new', '/lobby', '/open', '/account', '/nowhere'];

  async function expectSwitchAt(url: string) {
    await page.goto(url);
    const before = await headline(page).textContent();
    const language = (await menu(page).inputValue()) === 'ru' ? 'de' : 'ru';
    await choose(page, language);
    await expect(headline(page), url).not.toHaveText(before);
  }
  for (const url of [...screens, `/games/${id}`, review, watchUrl]) await expectSwitchAt(url);
  await page.route('**/api/**', (route) => route.fulfill({ status: 503 }));
  await expectSwitchAt('/');
});

test('a switch keeps what was typed, and the choice reaches a newcomer’s account', async ({
  visitor,
  script,
}) => {
  const { inviteUrl } = await (await script('Barnacle')).createGame();
  const page = await visitor(PHONE);
  await page.goto(inviteUrl);
  await page.getByLabel('Your name').fill('Greylag');
  await choose(page, 'ru');
  await expect(page.getByLabel(ru('shell.name.label'))).toHaveValue('Greylag');
  await expect(page).toHaveTitle(ru('shell.tabTitle', { title: ru('play.join.title') }));
  await expectAccessible(page);

  await button(page, ru('play.join.button')).tap();
  await expect(headline(page)).toHaveText(ru('lawns.placing.headline'));
  const account = async () => (await page.request.get('/api/v1/me')).json();
  await expect.poll(account).toMatchObject({ name: 'Greylag', language: 'ru' });
});

test('a refusal is in the player’s language, also after a switch', async ({
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const page = await visitor(PHONE);
  await page.goto('/sign-in');
  await page.getByLabel('Sign-in link or code').fill('ABCD-1234');
  const answer = page.waitForResponse('**/api/v1/sign-in');
  await page.keyboard.press('Enter');
  const { detail, key, params } = await (await answer).json();
  await expect(page.getByRole('alert')).toHaveText(detail);
  await choose(page, 'de');
  await expect(page.getByRole('alert')).toHaveText(de(key, params));

  await page.reload();
  await page.getByLabel(de('account.signIn.field')).fill('ABCD-1234');
  await button(page, de('shell.signIn')).tap();
  await expect(page.getByRole('alert')).toHaveText(de(key, params));
});

test('what the goose last said does not stay in the old language', async ({ visitor, script }) => {
  const [host, guest] = [await script('Barnacle'), await script('Brent')];
  const id = await startedGame(host, guest);
  const { watchUrl } = await host.request('PUT /games/{id}/watch-link', { params: { id } });
  const page = await visitor(PHONE);
  await page.goto(watchUrl);
  await expect(status(page)).toContainText('Barnacle got the first shot.');
  await page.goto('about:blank');
  await host.fire(id, LAYOUT.at(-1));
  await page.goto(watchUrl);
  await expect(status(page)).toContainText('Since you last looked');
  await choose(page, 'ru');
  const said = page.getByRole('region', { name: ru('play.status.label') });
  await expect(said).toContainText('J5');
  await expect(said).not.toContainText('Since');
});

test('the account’s language is stored, and another device follows it', async ({
  player,
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_FAILED/);
  const { page, api } = await player('Greylag');
  await page.goto('/account');
  await choose(page, 'ru');
  await expect.poll(async () => (await api.me()).language).toBe('ru');

  const phone = await visitor({ ...PHONE, locale: 'de' });
  await phone.goto((await api.request('POST /me/sign-in-link', {})).url);
  await button(phone, de('shell.signIn')).tap();
  await expect(phone.getByText(ru('home.lists.empty'))).toBeVisible();
  await expectLanguage(phone, 'ru');

  await choose(page, 'en');
  await expect.poll(async () => (await api.me()).language).toBe('en');
  await phone.reload();
  await expect(headline(phone)).toHaveText('Honk, Greylag!');

  // A choice that is made with no connection is not undone when the server is back.
  await phone.route('**/api/**', (route) => route.abort());
  await phone.reload();
  await choose(phone, 'de');
  await phone.unrouteAll();
  await expect.poll(async () => (await api.me()).language).toBe('de');
  await expectLanguage(phone, 'de');
});

test('words that fail to load leave a way on', async ({ visitor, expectedErrors }) => {
  expectedErrors.push(/status of 503/);
  const page = await visitor({ ...PHONE, locale: 'de' });
  const breakFiles = (name: string) =>
    page.route(`**/messages-${name}-*`, (route) =>
      route.fulfill({ status: 503, json: { message: 'Service Unavailable' } }),
    );
  async function expectRecovery(label: string) {
    await expect(button(page, label)).toBeVisible();
    await page.unrouteAll();
    await button(page, label).tap();
    await expect(headline(page)).toHaveText(de('account.signIn.title'));
  }

  await test.step('with no words at all, in English', async () => {
    await breakFiles('de');
    await page.goto('/sign-in');
    await expect(headline(page)).toHaveText('The page could not be loaded');
    await expectRecovery('Try again');
  });

  await test.step('without one screen’s words', async () => {
    await breakFiles('de-account');
    await page.reload();
    await expectRecovery(de('shell.tryAgain'));
  });

  await test.step('a switch that fails changes nothing', async () => {
    await breakFiles('ru-account');
    await menu(page).selectOption('ru');
    await expect(page.getByRole('alert')).toHaveText(de('shell.errors.pageNotLoaded.advice'));
    await expect(menu(page)).toHaveValue('de');
    await page.unrouteAll();
    await choose(page, 'ru');
    await expect(headline(page)).toHaveText(ru('account.signIn.title'));
  });
});
