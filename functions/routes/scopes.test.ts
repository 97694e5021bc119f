import { beforeEach, expect, test } from 'vitest';
import { SCOPES } from '../../shared/api/scopes.ts';
import { anApi, refusal, useDatabase } from '../../test/support/api.ts';

const embedded = useDatabase();
let api, ann;
beforeEach(async () => {
  api = anApi(embedded.database);
  ann = await api.signUp('Ann');
});

const MISSING = [403, 'missing-scope'];
const KEY = { 'idempotency-key': 'k' };
const annWith = async (...scopes) =>
  api.withToken((await ann.post('/me/tokens', { scopes })).body.token);

test('a token has every scope unless it names some, which are listed once each, in order', async () => {
  await ann.post('/me/tokens');
  await annWith('play', 'read', 'play');
  const { tokens } = (await ann.get('/me/tokens')).body;
  expect(tokens.map(({ scopes }) => scopes)).toEqual([SCOPES, SCOPES, ['read', 'play']]);
});

test.each([[[]], [['host']], ['read'], [null]])('the scopes %j are refused', async (scopes) => {
  const { status, body } = await ann.post('/me/tokens', { scopes });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('scopes')]);
});

test('a refusal names what is missing, and HEAD is held to the scope of GET', async () => {
  const reader = await annWith('read');
  expect((await reader.post('/games')).body.detail).toContain('the scope play.');
  expect((await reader.post('/me/sign-in-link')).body.detail).toContain('scopes play and account.');
  const headers = { authorization: `Bearer ${reader.token}` };
  expect((await api.request('HEAD', '/games', { headers })).status).toBe(200);
  expect((await api.request('HEAD', '/me/tokens', { headers })).status).toBe(403);
});

test('a token makes tokens within its own scopes, and none beyond them', async () => {
  const maker = await annWith('read', 'account');
  for (const body of [{}, { scopes: ['play'] }, { scopes: SCOPES }]) {
    expect(refusal(await maker.post('/me/tokens', body))).toEqual(MISSING);
  }
  const { id, scopes } = (await maker.post('/me/tokens', { scopes: ['read'] })).body;
  expect(scopes).toEqual(['read']);
  expect((await maker.patch(`/me/tokens/${id}`, { name: 'x', scopes: SCOPES })).status).toBe(400);
  expect((await maker.patch(`/me/tokens/${id}`, { name: 'x' })).body.scopes).toEqual(['read']);
});

test.each(['/me/sign-in-link', '/me/sign-in-code'])('%s needs every scope', async (path) => {
  const { url } = (await ann.post(path, undefined, KEY)).body;
  for (const lacking of SCOPES) {
    const token = await annWith(...SCOPES.filter((scope) => scope !== lacking));
    expect(refusal(await token.post(path))).toEqual(MISSING);
    expect(refusal(await token.post(path, undefined, KEY))).toEqual(MISSING);
  }
  expect((await api.anonymous.post('/sign-in', { link: url })).status).toBe(201);
});

test("a stronger token's key does not yield its secret, even once the receipt is gone", async () => {
  const strong = api.withToken((await ann.post('/me/tokens', {}, KEY)).body.token);
  const weak = await annWith('account');
  const again = (body) => weak.post('/me/tokens', body, KEY);
  expect(refusal(await again({}))).toEqual(MISSING);
  expect(refusal(await again({ scopes: ['account'] }))).toEqual([422, 'key-reused']);
  for (let key = 0; key < 10; key++) await weak.patch('/me', {}, { 'idempotency-key': `${key}` });
  expect(refusal(await again({ scopes: ['account'] }))).toEqual([422, 'key-reused']);
  expect((await strong.post('/games')).status).toBe(201);
});

test('a repeated request keeps the scopes of its token', async () => {
  const create = async () => (await ann.post('/me/tokens', { scopes: ['read'] }, KEY)).body;
  const [first, second] = [await create(), await create()];
  expect(second).toMatchObject({ id: first.id, scopes: ['read'] });
  expect(refusal(await api.withToken(second.token).post('/games'))).toEqual(MISSING);
});
