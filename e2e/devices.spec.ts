import { HOUR } from '../shared/engine/time.ts';
import { expect, test } from './support/fixtures.ts';
import { startedGame } from './support/lawns.ts';

for (const [fault, errorMs] of Object.entries({ slow: -HOUR, fast: HOUR })) {
  test(`a device an hour ${fault} shows the server's time left`, async ({ player, script }) => {
    const { page, api } = await player('Greylag');
    await startedGame(api, await script('Barnacle'), { clock: { secondsPerTurn: 600 } });
    await page.clock.setSystemTime(Date.now() + errorMs);
    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Your turn' })).toContainText(
      /\b(\d|10) minutes left/,
    );
  });
}
