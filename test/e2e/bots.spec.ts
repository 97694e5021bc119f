import { loadBot, playOnServer } from '../../shared/bot-kit/index.ts';
import { PHONE } from '../support/chromium.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { button, headline, link, returnTo } from './support/page.ts';

test('a bot is challenged from the lobby, and a bot and a person each say why they decline', async ({
  player,
  script,
}) => {
  const [{ page, api }, client] = [await player('Greylag', PHONE), await script('Honkomat')];
  await client.request('PATCH /me', { body: { bot: true } });
  const bot = await loadBot('lawns', 'easy');
  const terms = { houseRules: ['quick'], minSecondsPerTurn: 86_400 };
  const runBot = () => playOnServer('lawns', bot, { client, accept: true, once: true, ...terms });
  await runBot();

  async function challenge(clock) {
    await page.goto('/lobby');
    await expect(page.getByRole('region', { name: 'Bots' })).toContainText(
      /Honkomat.*Lawns · Also: Quick · At least 1 day a turn/s,
    );
    await link(page, /^Challenge .?Honkomat/).tap();
    await expect(page.getByLabel('Seat 2')).toHaveAccessibleDescription(/At least 1 day a turn/);
    await page.getByLabel('Time for a turn').selectOption(clock);
    await button(page, 'Start the game').tap();
    await expect(headline(page)).toHaveText('Place your lawns');
    await runBot();
    await returnTo(page);
  }
  await challenge('12 hours');
  await expect(page.getByText('Reason: “I need more time.”')).toBeVisible();
  await challenge('3 days');
  await button(page, 'Ready').tap();
  await expect
    .poll(async () => (await client.listGames({ status: 'active' })).games)
    .toMatchObject([{ view: { phase: 'shooting' } }]);

  const opponents = [{ type: 'player', id: (await api.me()).id }];
  const { id } = await client.createGame({ opponents });
  await page.goto(`/games/${id}`);
  await page.getByLabel('Reason, if you decline').selectOption('Not now. Ask me later.');
  await expectAccessible(page);
  await button(page, 'Decline').tap();
  await expect(headline(page)).toHaveText('Honk, Greylag!');
  expect((await client.getGame(id)).declineReason).toBe('later');
});
