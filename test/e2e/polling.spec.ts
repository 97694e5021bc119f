import { startProxy } from '../support/proxy.ts';
import { expect, test } from './support/fixtures.ts';
import { cellOf, startedGame } from './support/lawns.ts';
import { headline } from './support/page.ts';

/** Stops the page's clock. `pass` moves it on, and gives the requests that were made meanwhile. */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    const send = fetch;
    window.asked = [];
    window.fetch = (url, init) => {
      const answer = send(url, init).then(async (response) => {
        const text = await response.text();
        return Object.assign(response, {
          text: async () => text,
          json: async () => JSON.parse(text),
        });
      });
      if (url.includes('/api/')) window.asked.push(answer.then(() => url));
      return answer;
    };
  });
  const take = () => page.evaluate(() => Promise.all(window.asked.splice(0)));
  return async function pass(seconds, step = 1) {
    const urls = await take();
    for (let passed = 0; passed < seconds; passed += step) {
      await page.clock.fastForward(step * 1000);
      urls.push(...(await take()));
    }
    return urls;
  };
}

test('polls are quick only while the opponent is there, even if no answer is ever a 304', async ({
  player,
  script,
  server,
}) => {
  const { page, api } = await player('Greylag');
  const rival = await script('Barnacle');
  const id = await startedGame(api, rival);
  const proxy = await startProxy(server.url, ({ headers }) => delete headers['if-none-match']);
  const pass = await stopTime(page);
  try {
    await page.goto(`${proxy.url}/games/${id}`);
    await cellOf(page, 'Barnacle’s', 'J10').click();
    await expect(headline(page)).toHaveText('Waiting for Barnacle');
    expect((await pass(15)).length).toBeLessThanOrEqual(7);
    expect((await rival.visitGame(id, { here: true })).visit.present).toEqual([0]);

    // The opponent has come, and is thinking.
    await pass(8);
    expect(await pass(5)).toHaveLength(5);
    await rival.fire(id, 'J10');
    await pass(1);
    await expect(headline(page)).toHaveText('Your turn');
  } finally {
    await page.close();
    await proxy.close();
  }
});

test('a forgotten tab slows down and stops saying that its player is there', async ({
  player,
  script,
}) => {
  const { page, api } = await player('Greylag');
  const id = await startedGame(api, await script('Barnacle'));
  const pass = await stopTime(page);
  await page.goto(`/games/${id}`);
  await expect(headline(page)).toHaveText('Your turn');
  expect((await pass(240, 240)).at(-1)).toContain('here=true');
  await pass(3600, 3600);
  expect(await pass(60, 20)).toEqual([expect.stringContaining('here=false')]);

  await pass(10, 10);
  await page.keyboard.press('Shift');
  expect((await pass(8, 4)).join()).toContain('here=true');
});
