import { createServer } from 'node:http';
import { listen, stop } from '../../cli/server/listen.ts';
import { createClient } from '../../shared/api/client/index.ts';
import { expect, test } from './support/fixtures.ts';

// Another port is another origin but the same site, so the browser does attach the cookie.
const otherSite = createServer((_, response) => response.end('Another site'));
let otherUrl;
test.beforeAll(async () => {
  otherUrl = `http://127.0.0.1:${await listen(otherSite, 0, '127.0.0.1')}`;
});
test.afterAll(() => stop(otherSite));

test("another origin's page can play and poll with a token", async ({
  visitor,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { token } = await createClient({ url: server.url }).createPlayer({ name: 'Greylag' });
  const page = await visitor();
  await page.goto(otherUrl);
  const seen = await page.evaluate(
    async ([url, token]) => {
      const send = (method, path, more, body) => {
        const headers = {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          ...more,
        };
        return fetch(url + path, { method, headers, body });
      };
      const created = await send('POST', '/api/v1/games', { 'idempotency-key': 'one' });
      const [path, etag] = ['location', 'etag'].map((name) => created.headers.get(name));
      const polled = await send('GET', path, { 'if-none-match': etag });
      const placed = await send('PUT', `${path}/lawns`, { 'if-match': etag }, '{"random": true}');
      const early = await send('POST', `${path}/shots`, {}, '{"cell": "B7"}');
      return [created.status, polled.status, placed.status, (await early.json()).code];
    },
    [server.url, token],
  );
  expect(seen).toEqual([201, 304, 200, 'not-started']);
});

test("another origin's page can neither read nor write with the cookie", async ({
  player,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/CORS policy|ERR_FAILED|status of 403/);
  const { page, api } = await player('Greylag');
  const games = `${server.url}/api/v1/games`;
  const outcomeOf = (init) =>
    page.evaluate(
      ([url, init]) =>
        fetch(url, { credentials: 'include', ...init }).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      [games, init],
    );
  await page.goto('/');
  expect(await outcomeOf({})).toBe(200);

  await page.goto(otherUrl);
  expect(await outcomeOf({})).toBe('blocked');
  // A request that needs no preflight does reach the server, cookie and all.
  const answered = page.waitForResponse((response) => response.request().method() === 'POST');
  await outcomeOf({ method: 'POST', mode: 'no-cors' });
  expect((await answered).status()).toBe(403);
  expect((await api.listGames()).games).toEqual([]);
});
