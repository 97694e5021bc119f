import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { newContext } from '../../functions/context.ts';
import { asOwner } from '../../functions/host/acts.ts';
import { resetSignUpCode, setSignUpCode } from '../../functions/host/sign-up-rule.ts';
import { signUpCodeSha256 } from '../../functions/players/sign-up-code.ts';
import { useServer } from '../testing/games.ts';
import { aUser } from '../testing/user.ts';
import { CHECKS, smoke } from './smoke.ts';

const PAGE =
  '<title>Game of Lawns</title><link href="/assets/a.css"><script src="/assets/a.js"></script>';

const pageDir = mkdtempSync(join(tmpdir(), 'lawns-smoke-'));
mkdirSync(join(pageDir, 'assets'));
writeFileSync(join(pageDir, 'index.html'), PAGE);
const LAZY = Array.from({ length: 12 }, (_, count) => `assets/lazy-${count}.js`);
writeFileSync(join(pageDir, 'assets/a.js'), JSON.stringify(LAZY));
for (const file of ['assets/a.css', ...LAZY]) writeFileSync(join(pageDir, file), '/**/');
afterAll(() => rmSync(pageDir, { recursive: true }));

const server = useServer({ pageDir });
const friendsOnly = useServer({
  pageDir,
  settings: { friendsOnly: true, signUpCodeSha256: signUpCodeSha256('honk honk') },
});

/** Runs the test with `fault` between it and the server, for the requests that match. */
async function smokeWith(pattern = /$^/, fault, options) {
  const tokens = [];
  const through = async (url, init) => {
    const real = (change) => fetch(url, { ...init, ...change });
    const request = `${init.method ?? 'GET'} ${new URL(url).pathname}`;
    const response = await (pattern.test(request) ? fault(real, init) : real());
    if (request.endsWith('/players') && response.ok) {
      tokens.push((await response.clone().json()).token);
    }
    return response;
  };
  const outcome = await smoke(server.url, { fetch: through, backoffMs: 1, ...options }).catch(
    (error) => error,
  );
  const statusOf = async (token) =>
    (await fetch(`${server.url}/api/v1/me`, { headers: { authorization: `Bearer ${token}` } }))
      .status;
  return { outcome, statuses: await Promise.all(tokens.map(statusOf)) };
}

const answer =
  (status, body = null, headers = {}) =>
  () =>
    new Response(body, { status, headers });
const html = (text, headers = { 'content-security-policy': 'x' }) =>
  answer(200, text, { 'content-type': 'text/html', ...headers });
const edited = (change) => async (real) => {
  const response = await real();
  if (response.status === 304) return response;
  return Response.json(
    { ...(await response.json()), ...change },
    { headers: { etag: response.headers.get('etag') ?? '' } },
  );
};
function tenAtOnce() {
  let running = 0;
  return (real) => (running === 10 ? answer(503)() : (running++, real().finally(() => running--)));
}
const GAME = /GET .api.v1.games.\w+$/;

test('a sound server passes every check, and keeps neither player', async () => {
  const { outcome, statuses } = await smokeWith();
  expect(outcome.passed).toEqual(Object.keys(CHECKS));
  expect(statuses).toEqual([401, 401]);
});

test.each([
  ['health', 'HTTP 503', /health/, answer(503)],
  ['health', 'not from a Game of Lawns server', /health/, answer(200, '{}')],
  ['page', '/ gave HTTP 403', /GET \/$/, answer(403)],
  ['page', 'cannot be reached', /GET \/$/, () => Promise.reject(new Error('reset'))],
  ['page', 'is not the page', /GET \/$/, html('<title>It works</title>')],
  ['page', 'no Content-Security-Policy', /GET \/$/, html(PAGE, {})],
  ['page', 'loads no script', /GET \/$/, html('Game of Lawns')],
  ['page', 'a.js, which gave HTTP 200 with text/html', /a\.js/, html(PAGE)],
  ['page', 'a.css, which gave HTTP 404', /a\.css/, answer(404)],
  ['page', 'lazy-7.js, which gave HTTP 404', /lazy-7/, answer(404)],
  ['page', 'HTTP 503', /assets/, tenAtOnce()],
  ['deep-link', 'gave HTTP 403', /GET \/games/, answer(403)],
  ['deep-link', 'needs /games/a.js', /GET \/games\/0/, html(PAGE.replace('/assets/a.js', 'a.js'))],
  ['not-found', 'HTTP 200 with text/html', /no-such/, html(PAGE)],
  ['not-found', "API's own 404", /no-such/, () => Response.json({}, { status: 404 })],
  ['openapi', 'HTTP 404', /openapi/, answer(404)],
  ['start', 'Sign in first', /POST .api.v1.games$/, (real) => real({ headers: {} })],
  ['start', 'no invitation', /POST .api.v1.games$/, edited({ inviteUrl: undefined })],
  ['start', 'has not begun', /PUT/, edited({ waitingFor: [0, 1] })],
  ['polling', 'without an ETag', GAME, async (real) => new Response((await real()).body)],
  [
    'polling',
    'not a 304',
    GAME,
    (real, { headers: { authorization } }) => real({ headers: { authorization } }),
  ],
  [
    'polling',
    'did not reach',
    GAME,
    (real, { headers }) => (headers['if-none-match'] ? answer(304)() : real()),
  ],
  ['polling', 'gave "bite"', /shots/, edited({ result: 'bite' })],
  [
    'if-match',
    'not refused',
    /moves/,
    (real, { headers: { 'if-match': _, ...headers } }) => real({ headers }),
  ],
  ['game', 'on A1 missed', /shots/, edited({ result: 'missed' })],
  ['game', 'has not won', GAME, edited({ winners: [] })],
])('the %s check fails with "%s", and no player is left', async (check, words, pattern, fault) => {
  const { outcome, statuses } = await smokeWith(pattern, fault);
  expect(outcome.check).toBe(check);
  expect(outcome.message).toContain(words);
  expect(statuses).not.toContain(200);
});

test('the removal check fails if a token outlives its player', async () => {
  const { outcome } = await smokeWith(/DELETE/, answer(204));
  expect(outcome.check).toBe('removal');
  expect(outcome.message.match(/Player \w+ is left.*still works/g)).toHaveLength(2);
});

test('a failure to tidy up is told after the first failure', async () => {
  const { outcome } = await smokeWith(/shots|DELETE/, answer(502));
  expect(outcome.check).toBe('polling');
  expect(outcome.message).toMatch(/502.*\nPlayer \w+ is left/);
});

test('answers that are lost once do not fail it', async () => {
  const seen = new Set();
  const { outcome } = await smokeWith(/shots|DELETE|GET \/$/, async (real, { headers }) => {
    const response = await real();
    const key = headers?.['idempotency-key'];
    return seen.has(key) ? response : (seen.add(key), answer(502)());
  });
  expect(outcome.passed).toContain('removal');
});

test('stopped in the middle, it still removes its players', async () => {
  const stop = new AbortController();
  const fault = (real) => (stop.abort(new Error('Stopped.')), real());
  const { outcome, statuses } = await smokeWith(/shots/, fault, { signal: stop.signal });
  expect(outcome.message).toContain('Stopped.');
  expect(statuses).toEqual([401, 401]);
});

describe('lawns smoke', () => {
  test('tells each check as it passes, for an address as it was pasted', async () => {
    const { code, stdout, stderr } = await aUser().lawns(`smoke localhost:${server.port}/games/x`);
    expect([code, stdout]).toEqual([0, `http://localhost:${server.port} works.\n`]);
    expect(stderr.match(/^ok /gm)).toHaveLength(Object.keys(CHECKS).length);
  });

  test('gets into a friends-only server with its code', async () => {
    const { passed } = await aUser().json(['smoke', friendsOnly.url, '--code', 'Honk Honk']);
    expect(passed).toContain('removal');
  });

  test('also where a host has ruled invitations out', async () => {
    const context = newContext(friendsOnly.services);
    await setSignUpCode(context, asOwner(), 'grass only', false);
    onTestFinished(() => resetSignUpCode(context, asOwner()));
    expect((await smoke(friendsOnly.url, { code: 'grass only' })).passed).toContain('removal');
  });

  test.each([
    ['', 'Add --code'],
    [' --code quack', 'not its code'],
  ])('says why it is not let in%s', async (flag, words) => {
    const { code, stderr } = await aUser().lawns(`--json smoke ${friendsOnly.url}${flag}`);
    expect(code).toBe(1);
    expect(JSON.parse(stderr)).toMatchObject({ code: 'smoke-failed', check: 'start' });
    expect(stderr).toContain(words);
  });
});
