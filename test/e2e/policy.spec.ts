import { expect, test } from './support/fixtures.ts';

test('a policy violation fails its test, even when a script catches it', async ({ visitor }) => {
  const page = await visitor();
  await page.route('/eval.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'try { eval("1") } catch {}' }),
  );
  await page.goto('/nowhere');
  const logged = page.waitForEvent('console');
  await page.evaluate(`import('/eval.js')`);
  expect((await logged).text()).toBe('Policy violation: script-src blocked eval');
  // From here on only the fixture's own check is left to fail.
  test.fail();
});
