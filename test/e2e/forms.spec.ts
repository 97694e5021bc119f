import { LIMITS } from '../../shared/limits.ts';
import { kinds } from '../../shared/games/kinds.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, link } from './support/page.ts';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

const fieldsOf = (page) =>
  page
    .locator('form :is(input, select, textarea)')
    .evaluateAll((fields) => fields.map(({ value, checked }) => [value, checked]));

async function gameOn(page) {
  await expect(page).toHaveURL(/\/games\//);
  return (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json();
}

for (const kind of kinds) {
  test(`the set-up of ${kind} outlasts "How to play" and a reload, but not its game`, async ({
    player,
  }) => {
    const { page } = await player('Greylag', NARROW);
    await page.goto(`/new/${kind}`);
    await expect(button(page, 'Start the game')).toBeVisible();
    const untouched = await fieldsOf(page);
    const options = page.locator('section', {
      has: page.getByRole('heading', { name: 'Options' }),
    });
    await options.locator('input:is([type=radio], [type=checkbox]):not(:checked)').first().check();
    await page.getByLabel(/^Time for/).selectOption('12 hours');
    const chosen = await fieldsOf(page);
    expect(chosen).not.toEqual(untouched);
    await expectAccessible(page);

    await link(page, 'How to play').tap();
    await expect(headline(page)).toContainText('How to play');
    await page.goBack();
    await expect.poll(() => fieldsOf(page)).toEqual(chosen);
    await page.reload();
    await expect.poll(() => fieldsOf(page)).toEqual(chosen);

    await button(page, 'Start the game').tap();
    expect(await gameOn(page)).toMatchObject({ kind, clock: { secondsPerTurn: 12 * 3600 } });
    await page.goBack();
    await expect.poll(() => fieldsOf(page)).toEqual(untouched);
  });
}

test('seats that share a device are named, and a name goes with its seat', async ({ player }) => {
  const { page } = await player('Greylag', NARROW);
  await page.goto('/new/snakes?with=me&with=me&with=me');
  for (const [seat, name] of ['Mum', 'Cat', ' Tom '].entries())
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await button(page, 'Remove Seat 2').tap();
  await expectAccessible(page);
  await button(page, 'Start the game').tap();
  const { seats } = await gameOn(page);
  expect(seats.map(({ seatName }) => seatName)).toEqual(['Mum', 'Tom', undefined]);
});

for (const [path, action] of [
  ['/', 'Invite a friend'],
  ['/new/lawns', 'Start the game'],
]) {
  test(`a name corrected after a failed first game counts, on ${path}`, async ({
    visitor,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED/);
    const page = await visitor(PHONE);
    await page.route('**/api/v1/games', (route) => route.abort());
    await page.goto(path);
    await page.getByLabel('Your name').fill('Greylga');
    await button(page, action).tap();
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
    await page.unrouteAll({ behavior: 'wait' });
    await page.getByLabel('Your name').fill('Greylag');
    await button(page, action).tap();
    expect((await gameOn(page)).seats[0].name).toBe('Greylag');
  });
}

test('a name corrected after a failed join counts', async ({ script, visitor, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const host = await script('Barnacle');
  const { id, inviteUrl } = await host.createGame();
  const page = await visitor(PHONE);
  await page.route('**/join', (route) => route.abort());
  await page.goto(inviteUrl);
  await page.getByLabel('Your name').fill('Greylga');
  await button(page, 'Join the game').tap();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByLabel('Your name').fill('Greylag');
  await button(page, 'Join the game').tap();
  await expect(headline(page)).toHaveText('Place your lawns');
  expect((await host.getGame(id)).seats[1].name).toBe('Greylag');
});

test('the name field counts what a person sees', async ({ visitor }) => {
  const name = '🇺🇦'.repeat(LIMITS.nameLength);
  const page = await visitor(PHONE);
  await page.goto('/');
  const field = page.getByLabel('Your name');
  await field.fill(`${name}!`);
  await expect(field).toHaveJSProperty(
    'validationMessage',
    `A name has at most ${LIMITS.nameLength} characters, and this one has ${LIMITS.nameLength + 1}.`,
  );
  await field.fill(name);
  await button(page, 'Invite a friend').tap();
  expect((await gameOn(page)).seats[0].name).toBe(name);
});

test('a double tap makes one token, one code, one link and one game', async ({ player }) => {
  const { page } = await player('Greylag', PHONE);
  const writes = [];
  page.on('request', (request) => request.method() === 'POST' && writes.push(request.url()));
  // A slow machine must not stretch the gap, so the taps carry their own times.
  const devTools = await page.context().newCDPSession(page);
  async function tapAt({ x, y, width, height }, timestamp) {
    const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devTools.send('Input.dispatchMouseEvent', { ...at, type });
  }

  for (const [path, action, outcome] of [
    ['/tokens', 'Create', page.getByText('Copy it now')],
    ['/account', 'Show a code', page.getByText('It works once')],
    ['/account', 'Make my sign-in link', page.getByLabel('Your sign-in link', { exact: true })],
    ['/', 'Invite a friend', button(page, 'Ready')],
    ['/new/lawns', 'Start the game', button(page, 'Ready')],
  ]) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await button(page, action).scrollIntoViewIfNeeded();
    const [box, start] = [await button(page, action).boundingBox(), Date.now() / 1000];
    await tapAt(box, start);
    await expect(outcome).toBeVisible();
    await tapAt(box, start + 0.2);
    await page.evaluate(() => fetch('/api/v1/health'));
    expect(writes.splice(0), action).toHaveLength(1);
  }
});

test('a narrow phone shows a seat’s longest choice whole, and only whole facts in the bar', async ({
  player,
}) => {
  const { page } = await player('Greylag', NARROW);
  await page.goto('/new/snakes?with=anyone&with=bot:easy');
  const [room, needed] = await page.getByLabel('Seat 2', { exact: true }).evaluate((menu) => {
    const { offsetWidth } = menu;
    menu.style.cssText = 'position: absolute; width: max-content';
    const widths = [offsetWidth, menu.offsetWidth];
    menu.style.cssText = '';
    return widths;
  });
  expect(room).toBeGreaterThanOrEqual(needed);

  await button(page, 'Remove Seat 2').tap();
  await button(page, 'Start the game').tap();
  const facts = page.getByRole('banner');
  await expect(facts.getByText('easy', { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(facts.getByText('· Snakes & Ladders')).not.toBeInViewport();
});
