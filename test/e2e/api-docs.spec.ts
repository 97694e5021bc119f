import { expect, test } from './support/fixtures.ts';

test('the API docs need no other server, and a newcomer can try requests there', async ({
  visitor,
  server,
}) => {
  const page = await visitor();
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const response = await page.goto('/docs');
  expect(response.headers()['content-security-policy']).toContain("default-src 'none'");
  await page.getByText('Every error code').click();
  await expect(page.getByRole('cell', { name: 'already-shot' })).toBeVisible();

  const tryOut = async (name) => {
    const operation = page.locator(`.opblock[id$="-${name}"]`);
    await operation.locator('.opblock-summary-control').click();
    await operation.getByRole('button', { name: 'Execute' }).click();
    return operation.locator('.live-responses-table');
  };
  await expect(await tryOut('createPlayer')).toContainText('"name": "Greylag"');
  await expect(page.getByRole('status').first()).toContainText('now act as Greylag');
  await expect(await tryOut('createGame')).toContainText('"status": "waiting"');
  await expect(await tryOut('listGames')).toContainText('"kind": "lawns"');
  await expect(page.locator('.errors-wrapper')).toHaveCount(0);
  expect([...origins]).toEqual([server.url]);
});
