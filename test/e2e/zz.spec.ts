import { PHONE, DESKTOP } from '../support/chromium.ts';
import { LARGEST } from '../../shared/games/lawns/testing/variants.ts';
import { expect as e0, test } from './support/fixtures.ts';
import { cellOf, lawnCellsOf } from './support/lawns.ts';
import { slideFinger } from './support/finger.ts';
import { button, headline, returnTo, status } from './support/page.ts';
const expect = e0.configure({ timeout: 10000 });
test.use({ actionTimeout: 10000 });
const P = { ...PHONE, deviceScaleFactor: 1 };
const shot = async (p, n) => {
  await p.waitForTimeout(350);
  await p.screenshot({ path: `/tmp/c18/s/${n}.png` });
};
const S = { width: 6, height: 6, lawns: [2, 1] },
  L = ['A1-B1', 'D1'];
const live = (p, c) =>
  p.locator(`[role=grid]:not([aria-readonly=true]) [role=gridcell][aria-label^="${c},"]`).first();
const fire = async (p, ...cs) => {
  for (const c of cs) {
    await live(p, c).tap();
    await button(p, `Fire at ${c}`).tap();
    await p.waitForTimeout(250);
  }
};
test('a newcomers', async ({ visitor }) => {
  const a = await visitor(P),
    b = await visitor(P);
  await a.goto('/');
  await a.getByLabel('Your name').fill('Greylag');
  await a.getByLabel('Race:').tap();
  await shot(a, 'a01');
  await button(a, 'Invite a friend').tap();
  await button(a, 'Ready').tap();
  await shot(a, 'a02');
  const id = a.url().split('/').at(-1);
  const g = await (await a.request.get(`/api/v1/games/${id}`)).json();
  await b.goto(g.inviteUrl);
  await b.getByLabel('Your name').fill('Barnacle');
  await shot(b, 'a03');
  await button(b, 'Join the game').tap();
  await button(b, 'Ready').tap();
  await expect(headline(b)).toContainText('run');
  await shot(b, 'a04');
  await returnTo(a);
  await expect(headline(a)).toContainText('run');
  await Promise.all([fire(a, 'A1', 'C3', 'E5', 'G7'), fire(b, 'J1', 'H3')]);
  await returnTo(a);
  await shot(a, 'a05');
  await button(a, 'Plan shots').tap();
  await button(a, 'Fill at random').tap();
  await shot(a, 'a06');
  await button(a, /^Fire \d+ shots/).tap();
  await shot(a, 'a07');
  await returnTo(b);
  await shot(b, 'a08');
  await b.goto('/');
  await shot(b, 'a09');
});
test('b first returns', async ({ player, script, visitor }) => {
  const { page, api } = await player('Greylag', P);
  const r = await script('Barnacle');
  const { id, inviteUrl } = await api.createGame({
    options: { ...S, pace: 'race', first: 0, hints: true },
  });
  await r.join(inviteUrl);
  for (const p of [api, r]) await p.place(id, { lawns: L });
  const { watchUrl } = await api.request('PUT /games/{id}/watch-link', { params: { id } });
  await page.goto(`/games/${id}`);
  await button(page, 'Hint').tap();
  await shot(page, 'b01');
  const M = ['A3', 'B3', 'C3', 'D3', 'E3', 'F3', 'A4', 'B4', 'C4', 'D4'];
  for (const c of [...M, 'A1', 'B1', 'D1']) await api.fire(id, c);
  await returnTo(page);
  await shot(page, 'b02');
  await page.goto('/');
  await shot(page, 'b03');
  for (const c of M.slice(0, 2)) await r.fire(id, c);
  const w = await visitor(P);
  await w.goto(watchUrl);
  await w.getByRole('grid').first().waitFor();
  await shot(w, 'b04');
  for (const c of ['A1', 'B1', ...M.slice(2)]) await r.fire(id, c);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await shot(page, 'b05');
  await page.locator(`a[href*="${id}"]`).first().tap();
  await page.waitForTimeout(1200);
  await shot(page, 'b06');
  await page.reload();
  await page.waitForTimeout(900);
  await shot(page, 'b07');
  await expect(headline(page)).toContainText('won');
  await shot(page, 'b08');
  await returnTo(w);
  await shot(w, 'b09');
  await page.goto(`/games/${id}/review?move=12`);
  await page.getByRole('slider').waitFor();
  await shot(page, 'b10');
  await page.goto('/open');
  await page
    .locator('[type=file]')
    .setInputFiles({
      name: 'r.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(await api.record(id))),
    });
  await page.getByRole('slider').press('End');
  await shot(page, 'b11');
  await page.goto(`/games/${id}`);
  await button(page, 'Rematch').tap();
  await button(page, 'Ready').waitFor();
  await shot(page, 'b12');
});
test('c shared', async ({ player }) => {
  const { page, api } = await player('Greylag', P);
  let { id } = await api.createGame({
    options: { ...S, pace: 'race', first: 1 },
    opponents: [{ type: 'me' }],
  });
  for (const seat of [0, 1]) await api.move(id, { type: 'place', lawns: L }, { seat });
  await page.goto(`/games/${id}`);
  await button(page, /^I am/).tap();
  await fire(page, 'F6', 'F5', 'A1', 'B1');
  await shot(page, 'c01');
  await fire(page, 'D1');
  await shot(page, 'c02');
  await button(page, /^(Pass|I am)/).tap();
  await shot(page, 'c03');
  if (await button(page, /^I am/).isVisible()) await button(page, /^I am/).tap();
  await shot(page, 'c04');
  await fire(page, 'C4', 'C5', 'C6');
  await shot(page, 'c05');
  ({ id } = await api.createGame({
    options: { preset: 'salvo', first: 0 },
    opponents: [{ type: 'me' }],
  }));
  for (const seat of [0, 1]) await api.move(id, { type: 'place', random: true }, { seat });
  await page.goto(`/games/${id}`);
  await button(page, /^I am/).tap();
  await button(page, 'Fill at random').tap();
  await shot(page, 'c06');
  await button(page, 'Fire 5 shots').tap();
  await shot(page, 'c07');
});
test('d computer', async ({ player }) => {
  const { page, api } = await player('Greylag', P);
  for (const [n, options] of [
    ['s', { preset: 'salvo' }],
    ['r', { preset: 'quick', pace: 'race' }],
  ]) {
    const { id } = await api.createGame({
      options: { ...options, first: 0 },
      opponents: [{ type: 'bot', level: 'hard' }],
    });
    await page.goto(`/games/${id}`);
    await button(page, 'Ready').tap();
    await button(page, 'Plan shots').waitFor();
    await button(page, 'Hint').tap();
    await shot(page, `d${n}1`);
    await button(page, 'Plan shots').tap();
    await button(page, 'Fill at random').tap();
    await shot(page, `d${n}2`);
    await button(page, /^Fire \d+ shots/).tap();
    await page.waitForTimeout(500);
    await shot(page, `d${n}3`);
    if ((await api.getGame(id)).status !== 'active') continue;
    await button(page, 'Save to a file').tap();
    const d = page.waitForEvent('download');
    await button(page, 'Save as practice').tap();
    const path = await (await d).path();
    await page.goto('/open');
    await page.locator('[type=file]').setInputFiles(path);
    await shot(page, `d${n}4`);
    await page
      .getByRole('button', { name: /Carry on|Play on|Continue/ })
      .first()
      .tap();
    await page.waitForTimeout(700);
    await shot(page, `d${n}5`);
  }
});
test('e placing', async ({ player, script }) => {
  const { page, api } = await player('Greylag', P);
  const r = await script('Barnacle');
  const { id } = await r.createGame({
    options: {
      width: 6,
      height: 13,
      lawns: [6, 3, 2],
      touching: 'allowed',
      turn: 'salvo',
      salvo: 3,
      first: 1,
    },
    opponents: [{ type: 'player', id: (await api.me()).id }],
  });
  await page.goto('/');
  await shot(page, 'e01');
  await page.goto(`/games/${id}`);
  await button(page, /^Accept/).waitFor();
  await shot(page, 'e02');
  await button(page, /^Accept/).tap();
  await button(page, 'Clear').tap();
  for (const c of ['F13', 'F12', 'A12']) await live(page, c).tap();
  await shot(page, 'e03');
  await live(page, 'F13').tap();
  await live(page, 'F13').tap();
  await shot(page, 'e04');
  await (
    await slideFinger(page, live(page, 'F9'), live(page, 'A1'))
  )();
  await shot(page, 'e05');
  await button(page, 'My layouts').tap();
  await button(page, 'Remember this layout').tap();
  await shot(page, 'e06');
  await button(page, 'Use turned by 180°').tap();
  await button(page, 'Ready').tap();
  await r.place(id, { lawns: ['A1-F1', 'A2-C2', 'D2-E2'] });
  await returnTo(page);
  await button(page, 'Choose 3 cells').waitFor();
  for (const c of ['D2', 'E2', 'C2']) await live(page, c).tap();
  await button(page, 'Fire 3 shots').tap();
  await shot(page, 'e07');
  await button(page, 'Plan shots').tap();
  await live(page, 'F9').tap();
  await button(page, /^Save/).tap();
  await r.fire(id, ['A1', 'B1', 'C1']);
  await returnTo(page);
  await shot(page, 'e08');
  await r.resign(id);
  await page.goto(`/games/${id}/review?move=3`);
  await page.getByRole('slider').waitFor();
  await shot(page, 'e09');
  let g = await api.createGame({
    options: { width: 13, height: 6, lawns: [6, 3, 2], touching: 'allowed' },
  });
  await page.goto(`/games/${g.id}`);
  await button(page, 'Ready').waitFor();
  await shot(page, 'e10');
  await button(page, 'My layouts').tap();
  await shot(page, 'e11');
  g = await api.createGame({
    options: { ...LARGEST, first: 0 },
    opponents: [{ type: 'bot', level: 'easy' }],
  });
  await page.goto(`/games/${g.id}`);
  await button(page, 'Ready').tap();
  await button(page, 'Plan shots').waitFor();
  await button(page, 'Hint').tap();
  await page.waitForTimeout(600);
  await shot(page, 'e12');
});
test('f laptop', async ({ player }) => {
  const { page, api } = await player('Greylag', DESKTOP);
  await page.goto('/new/lawns');
  await page.getByRole('radio', { name: 'Goose' }).focus();
  await page.keyboard.press('ArrowRight');
  await page.getByText('Change the rules').press('Enter');
  await shot(page, 'f1');
  for (const [n, options] of [
    ['2', { preset: 'salvo', width: 15, height: 6 }],
    ['3', { pace: 'race', width: 6, height: 15, lawns: [4, 3, 2] }],
  ]) {
    const { id } = await api.createGame({
      options: { ...options, first: 0 },
      opponents: [{ type: 'bot', level: 'easy' }],
    });
    await page.goto(`/games/${id}`);
    await button(page, 'Ready').press('Enter');
    await button(page, 'Plan shots').waitFor();
    await live(page, 'A1').focus();
    for (let i = 0; i < 5; i++) {
      await page.keyboard.press('Enter');
      await page.waitForTimeout(150);
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowDown');
    }
    await page.keyboard.press('Tab');
    console.log(n, await page.evaluate('document.activeElement.textContent'));
    await shot(page, 'f' + n);
    if (n == '2') {
      await page.keyboard.press('Enter');
      await shot(page, 'f4');
      console.log(await page.evaluate('document.activeElement.ariaLabel'));
    }
  }
});
