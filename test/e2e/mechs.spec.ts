import { DESKTOP, PHONE } from '../support/chromium.ts';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, status } from './support/page.ts';

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
const SHORT = { map: 'pit', mechs: 1, hitPoints: 30, first: 0 };

const map = (page) => page.getByRole('grid', { name: 'Map' });
const tile = (page, name) => map(page).getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
const offered = (page, offer) => map(page).locator(`[aria-label$="${offer}"]`);
const label = (page) => page.locator('.strike-label');

async function endTurn(page) {
  await button(page, 'End turn').tap();
  await button(page, 'End the turn').tap();
}

/** The rival is a script, whose turn is the moves given to `answer`. */
async function aDuel({ player, script }, device, options) {
  const { page, api } = await player('Greylag', device);
  const rival = await script('Barnacle');
  const { id, inviteUrl } = await api.createGame({ kind: 'mechs', options });
  await rival.join(inviteUrl);
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Your turn');

  async function answer(...moves) {
    await expect(headline(page)).toHaveText('Waiting for Barnacle');
    await page.goto('about:blank');
    for (const move of moves) await rival.move(id, { mech: 2, ...move });
    if ((await rival.getGame(id)).status === 'active') await rival.move(id, { type: 'end' });
    await page.goto(`/games/${id}`);
  }
  return { page, answer };
}

test('a whole game by touch alone, at 360 × 640', async ({ player, script }) => {
  const { page, answer } = await aDuel({ player, script }, PHONE, SHORT);

  await test.step('one tap aims and a second moves', async () => {
    await expect(offered(page, 'can move here')).toHaveCount(19);
    await tile(page, 'D5').tap();
    await expect(button(page, 'Mech 1: move to D5')).toBeVisible();
    await expect(tile(page, 'D8')).toHaveAccessibleName(/Your mech 1/);
    await expectAccessible(page);
    await expectNoScrolling(page);
    await tile(page, 'D5').tap();
    await expect(tile(page, 'D5')).toHaveAccessibleName(/Your mech 1/);
  });

  await test.step('the page asks before points are lost', async () => {
    await button(page, 'End turn').tap();
    await expect(page.getByRole('dialog')).toContainText(
      'Mech 1 has 1 action and 1 reaction left.',
    );
    await button(page, 'Keep playing').tap();
    await button(page, 'Smoke 2').tap();
    await tile(page, 'C6').tap();
    await button(page, 'Mech 1: smoke at C6').tap();
    await expect(tile(page, 'B7')).toHaveAccessibleName('B7, smoke');
    await button(page, 'Dodge').tap();
    await expect(offered(page, 'can dodge here')).toHaveCount(4);
    await tile(page, 'C5').tap();
    await button(page, 'Mech 1: dodge high or low to C5').tap();
    await expect(status(page)).toContainText('Your mech 1 will dodge high or low to C5.');
    await button(page, 'End turn').tap();
  });

  await answer({ type: 'move', to: 'E4' }, { type: 'counter', style: 'mid' });
  await tile(page, 'E5').tap();
  await button(page, 'Mech 1: move to E5').tap();
  await button(page, 'Mech 1: strike 2 low').tap();
  await expect(label(page)).toHaveText('▼ low −10');
  await button(page, 'Dodge').tap();
  await tile(page, 'F5').tap();

  await test.step('the turn cannot be ended while its last point is on its way', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/\/moves/, (route) => released.then(() => route.continue()), { times: 1 });
    await button(page, 'Mech 1: dodge high or mid to F5').tap();
    await expect(button(page, 'End turn')).toBeDisabled();
    release();
    await button(page, 'End turn').tap();
  });

  await test.step('their turn can be gone through, a strike at a time', async () => {
    await answer(...['low', 'high'].map((style) => ({ type: 'strike', target: 1, style })));
    await expect(status(page)).toContainText(
      'Since you last looked: 2 strikes. You took 10 damage.',
    );
    await button(page, 'Replay').tap();
    await expect(label(page)).toHaveText('▼ low −10');
    await expect(tile(page, 'E5')).toHaveAccessibleName(/Your mech 1, 20 hit points/);
    await button(page, 'Next step').tap();
    await expect(label(page)).toHaveText('▲ high dodged');
    await expect(tile(page, 'F5')).toHaveAccessibleName(/Your mech 1/);
    await button(page, 'Done').tap();
  });

  await tile(page, 'F4').tap();
  await tile(page, 'F4').tap();
  await button(page, 'Mech 1: strike 2 mid').tap();
  await expect(tile(page, 'E4')).toHaveAccessibleName(/10 hit points/);
  await button(page, 'Counter').tap();
  await button(page, 'Mech 1: counter high').tap();
  await expect(status(page)).toContainText('will counter high');
  await button(page, 'End turn').tap();
  await answer({ type: 'strike', target: 1, style: 'high' });
  await expect(headline(page)).toHaveText('You won!');
  await expect(label(page)).toHaveText('▲ high countered −10');
  await expectAccessible(page);

  await test.step('the review draws a strike only beside the move that made it', async () => {
    const caption = page.getByRole('region', { name: 'This move' });
    await page.goto(`${page.url()}/review?move=99`);
    await expect(label(page)).toContainText('countered');
    await button(page, 'Previous move').tap();
    await button(page, 'Previous move').tap();
    await expect(caption).toContainText('counter high');
    await expect(label(page)).toHaveCount(0);
    await button(page, 'Previous move').tap();
    await expect(caption).toContainText('struck 2 mid');
    await expect(label(page)).toContainText('mid');
  });
});

test('a whole game by keyboard alone, with their turn played out', async ({ player, script }) => {
  const device = { ...DESKTOP, reducedMotion: 'no-preference' };
  const { page, answer } = await aDuel({ player, script }, device, SHORT);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.locator(':focus');
  const tabToMap = async () => {
    while ((await map(page).locator(':focus').count()) === 0) await press('Tab');
  };

  await tabToMap();
  await expect(tile(page, 'D8')).toBeFocused();
  await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter');
  await expect(focused()).toHaveAccessibleName(/^C5, Your mech 1/);
  await press('e');
  await button(page, 'End the turn').press('Enter');
  await answer({ type: 'move', to: 'C3' });
  await expect(headline(page)).toHaveText('Your turn');
  await tabToMap();
  await press('d', 'ArrowLeft', 'Enter');
  await expect(focused()).toHaveAccessibleName('Mech 1: dodge mid or low to B5');
  await press('Enter');
  await expect(focused()).toHaveAccessibleName(/^C5, .*will dodge mid or low to B5/);
  await press('e');
  await button(page, 'End the turn').press('Enter');

  await page.addInitScript(() => {
    window.scenes = [];
    new MutationObserver(() => {
      const place = document.querySelector('[role=gridcell][aria-label*="Your mech"]')?.ariaLabel;
      const said = document.querySelector('.strike-label')?.textContent.trim() ?? '';
      const theirs = document.querySelector('[role=gridcell][aria-label*="s mech 2"]')?.ariaLabel;
      const scene = place && theirs && `${place.slice(0, 2)} ${theirs.slice(0, 2)} ${said}`.trim();
      if (scene && scene !== window.scenes.at(-1)) window.scenes.push(scene);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await answer({ type: 'move', to: 'C4' }, { type: 'strike', target: 1, style: 'mid' });
  await expect(headline(page)).toHaveText('Your turn');
  expect(await page.evaluate(() => window.scenes)).toEqual([
    'C5 C3',
    'C5 C4',
    'B5 C4 ◆ mid dodged',
  ]);
  await expectAccessible(page);
  await expectNoScrolling(page);

  async function strike(left) {
    await press('s');
    await expect(focused()).toHaveAccessibleName('Mech 1: strike 2 high');
    await press('Enter');
    if (left) await expect(tile(page, 'C4')).toHaveAccessibleName(new RegExp(`${left} hit points`));
  }
  await tabToMap();
  await press('m', 'ArrowUp', 'Enter');
  await expect(focused()).toHaveAccessibleName(/^B4, Your mech 1/);
  await strike(20);
  await press('e');
  await button(page, 'End the turn').press('Enter');
  await answer();
  await expect(headline(page)).toHaveText('Your turn');
  await tabToMap();
  await strike(10);
  await strike(0);
  await expect(headline(page)).toHaveText('You won!');
});

test('the status says only what is still so', async ({ player, script }) => {
  const { page, answer } = await aDuel({ player, script }, PHONE, SHORT);

  await test.step('a refusal goes with the next choice', async () => {
    for (const next of [tile(page, 'D5'), button(page, 'Counter')]) {
      await tile(page, 'A1').tap();
      await expect(status(page)).toContainText('Mech 1 cannot reach A1 now.');
      await next.tap();
      await expect(status(page)).not.toContainText('cannot reach');
    }
  });

  await test.step('a counter is not promised after it has lapsed', async () => {
    await button(page, 'Mech 1: counter mid').tap();
    await expect(status(page)).toContainText('Your mech 1 will counter mid.');
    await endTurn(page);
    await answer();
    await expect(status(page)).toContainText('was ready to counter mid, but no longer is.');
  });

  await test.step('Replay tells only of the step on show', async () => {
    await endTurn(page);
    await answer({ type: 'move', to: 'E4' }, { type: 'smoke', at: 'E5' });
    await button(page, 'Replay').tap();
    await expect(page.getByText('Barnacle’s mech 2 moved from E1 to E4.').first()).toBeVisible();
    await expect(status(page)).toContainText('Replay: step 1 of 2.');
    await button(page, 'Next step').tap();
    await expect(status(page)).toContainText('Replay: step 2 of 2.');
  });

  await test.step('only Done leaves Replay', async () => {
    await button(page, 'Next step').press('Enter');
    await expect(button(page, 'Next step')).toBeDisabled();
    await expect(status(page)).toContainText('Replay: step 2 of 2.');
    await button(page, 'Done').tap();
    await expect(status(page)).toContainText('threw smoke at E5');
  });
});

test('a large map keeps its coordinates in sight, at 320 px', async ({ player }) => {
  const { page, api } = await player('Greylag', NARROW);
  const options = { map: 'sprawl', mechs: 3, first: 0 };
  const opponents = [{ type: 'bot', level: 'medium' }];
  await page.goto(`/games/${(await api.createGame({ kind: 'mechs', options, opponents })).id}`);
  await expect(tile(page, 'L21')).toBeInViewport();
  await expect(tile(page, 'L1')).not.toBeInViewport();
  await expect(tile(page, 'A21')).not.toBeInViewport();
  for (const mark of ['L', '21']) {
    await expect(page.locator('.box').getByText(mark, { exact: true })).toBeInViewport();
  }
  await expect(page.getByRole('heading', { name: 'Bati medium' })).toBeVisible();
  await expectAccessible(page);

  await test.step('turning the phone leads back to the mech', async () => {
    await tile(page, 'A1').scrollIntoViewIfNeeded();
    await expect(tile(page, 'L21')).not.toBeInViewport();
    await page.setViewportSize({ width: 640, height: 320 });
    await expect(tile(page, 'L21')).toBeInViewport();
  });
});

test('a large map is set up against the computer, and pans four ways', async ({ player }) => {
  const { page } = await player('Greylag');
  await page.goto('/new/mechs?with=bot:hard');
  await page.getByLabel('Sprawl').check();
  await page.getByLabel('Mechs a side').selectOption('Three');
  await expectAccessible(page);
  await button(page, 'Start the game').click();
  await expect(headline(page)).toHaveText('Your turn');
  await expect(tile(page, 'L21')).toBeInViewport();

  const top = async () => (await map(page).boundingBox()).y;
  const start = await top();
  for (const [pressed, dragged] of [
    ['left', 40],
    ['middle', 80],
  ]) {
    await tile(page, 'L18').hover();
    const { x, y } = await tile(page, 'L18').boundingBox();
    await page.mouse.down({ button: pressed });
    await page.mouse.move(x + 16, y + 16 + 40, { steps: 4 });
    await page.mouse.up({ button: pressed });
    expect(await top()).toBeCloseTo(start + dragged, -1);
  }
  await expect(tile(page, 'L21')).toHaveAccessibleName(/Your mech 1, .* 2 actions/);

  await button(page, 'End turn').press('ArrowDown');
  expect(await top()).toBeCloseTo(start + 80 - 64, -1);
  const box = await page.locator('.box').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 5);
  await expect.poll(top).toBeCloseTo(box.y, 0);

  await button(page, 'End turn').click();
  await button(page, 'End the turn').click();
  await expect(page.getByText('Turn 2 of 60')).toBeVisible();
  await expect(tile(page, 'L21')).toBeInViewport();
  await expect(status(page)).toContainText(/Bati’s mech \d moved/);

  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText('A reaction is secret until it fires.');
});
