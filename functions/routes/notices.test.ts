import { describe, expect, test } from 'vitest';
import { RECEIVER_LIMITS } from '../../shared/limits.ts';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { range } from '../../shared/engine/core/lists.ts';
import { anApi, useDatabase } from '../../test/support/api.ts';
import {
  aBrowser,
  addReceiver,
  aReceiver,
  LOOPBACK,
  receiversOf,
} from '../../test/support/receiver.ts';
import { processPlayer } from '../jobs/process-player.ts';
import { newContext } from '../context.ts';
import { loadReceivers } from '../store/receivers.ts';
import { Table } from '../store/table.ts';

// Adding a receiver calls nobody. Only loopback receivers are sent anything.

const embedded = useDatabase();
const key = (name) => ({ 'idempotency-key': name });

async function setUp(settings) {
  const api = anApi(embedded.database, { settings });
  return { api, ann: await api.signUp('Ann') };
}

test('the push key is made once, however many servers race for it', async () => {
  const ask = () => anApi({ ...embedded.database }).anonymous.get('/push-key');
  const keys = (await Promise.all(range(8).map(ask))).map(({ body }) => body.key);
  expect(new Set([...keys, (await ask()).body.key]).size).toBe(1);
  expect(Buffer.from(keys[0], 'base64url')).toHaveLength(65);
});

describe('adding a receiver', () => {
  test.each([
    ['https://discord.com/api/webhooks/1234567890/SECRET-abcdwxyz', 'discord', 'discord.com/…wxyz'],
    [' <https://ptb.discordapp.com/api/webhooks/1/SECRET>\n', 'discord', 'ptb.discordapp.com/…'],
    ['https://discord.com/api/webhooks/1/SECRET/slack', 'slack', 'discord.com/…'],
    ['"HTTPS://Hooks.Slack.com/services/T0/B0/SECRET"', 'slack', 'hooks.slack.com/…'],
    ['ntfy.sh/SECRET', 'ntfy', 'ntfy.sh/…'],
    ['https://me:SECRET@notdiscord.com:8443/?SECRET', 'webhook', 'notdiscord.com:8443/…'],
  ])('%j is taken for %s, and never shown whole', async (url, type, address) => {
    const { api, ann } = await setUp();
    const added = await ann.post('/me/receivers', { url });
    expect(added.body).toMatchObject({ type, address, enabled: true, failure: null });
    expect('secret' in added.body).toBe(type === 'webhook');
    const listed = await ann.get('/me/receivers');
    expect(added.text + listed.text + JSON.stringify(api.logs)).not.toContain('SECRET');
    expect(listed.text).not.toContain('whsec_');
  });

  const { subscription } = aBrowser('https://push.example/SECRET');
  const withKeys = (keys) => ({
    subscription: { ...subscription, keys: { ...subscription.keys, ...keys } },
  });

  test.each([
    [{ url: 'http://example.com/SECRET' }, 422, /https/],
    [{ url: 'https://127.0.0.1/SECRET' }, 422, /public internet/],
    [{ url: 'my SECRET' }, 422, /not a URL/],
    [{ url: '' }, 422, /not a URL/],
    [{ url: `https://example.com/${'SECRET'.repeat(400)}` }, 400, /url/],
    [{ url: 'https://example.com/SECRET', type: 'fax' }, 400, /type/],
    [{}, 400, /either/],
    [{ url: 'https://example.com/SECRET', subscription }, 400, /either/],
    [{ subscription: { ...subscription, endpoint: 'https://[::1]/SECRET' } }, 422, /public/],
    [withKeys({ auth: 'short' }), 422, /keys/],
    [withKeys({ p256dh: Buffer.alloc(65, 4).toString('base64url') }), 422, /keys/],
  ])('bad input %# is refused with its cause', async (body, status, cause) => {
    const { api, ann } = await setUp();
    const reply = await ann.post('/me/receivers', body);
    expect(reply.body).toMatchObject({ status, detail: expect.stringMatching(cause) });
    expect(reply.text + JSON.stringify(api.logs)).not.toContain('SECRET');
    expect(await receiversOf(ann)).toEqual([]);
  });

  test('the same URL again is the same receiver, switched on', async () => {
    const { ann } = await setUp();
    const hook = { url: 'https://example.com/hook' };
    const [first, twin] = await Promise.all([addReceiver(ann, hook), addReceiver(ann, hook)]);
    expect(twin).toEqual(first);
    await ann.patch(`/me/receivers/${first.id}`, { enabled: false, name: 'Shed' });
    expect(await addReceiver(ann, hook)).toEqual({ ...first, name: 'Shed' });
    expect(await addReceiver(ann, hook, { type: 'ntfy' })).toMatchObject({
      id: first.id,
      type: 'ntfy',
    });
    expect(await receiversOf(ann)).toHaveLength(1);
  });

  test('there is a limit, at which only a lapsed subscription gives way', async () => {
    const { ann } = await setUp(LOOPBACK);
    const { subscription } = aBrowser((await aReceiver(410)).url);
    const push = (await ann.post('/me/receivers', { subscription })).body;
    const add = (n) => ann.post('/me/receivers', { url: `https://example.com/${n}` });
    await Promise.all(range(RECEIVER_LIMITS.receivers - 1).map(add));
    expect((await add('more')).body.code).toBe('too-many-receivers');
    await ann.post(`/me/receivers/${push.id}/test`);
    expect((await add('more')).status).toBe(201);
    expect((await receiversOf(ann)).map(({ type }) => type)).toEqual(Array(10).fill('webhook'));
  });
});

test('no write acts twice for its key', async () => {
  const { ann } = await setUp();
  const add = (url) => ann.post('/me/receivers', { url }, key('add'));
  const { body: added } = await add('https://example.com/a');
  const path = `/me/receivers/${added.id}`;
  expect((await add('https://example.com/a')).body).toEqual(added);
  expect((await add('https://example.com/b')).body.code).toBe('key-reused');

  await ann.patch(path, { enabled: false }, key('off'));
  await ann.patch(path, { enabled: true });
  expect((await ann.patch(path, { enabled: false }, key('off'))).body.enabled).toBe(true);

  expect((await ann.delete(path, key('remove'))).status).toBe(204);
  expect((await ann.delete(path, key('remove'))).status).toBe(204);
  expect((await add('https://example.com/a')).body.code).toBe('no-such-receiver');
  expect(await receiversOf(ann)).toEqual([]);
});

test("receivers are their owner's alone, and go with their account", async () => {
  const { api, ann } = await setUp(LOOPBACK);
  const bob = await api.signUp('Bob');
  const path = `/me/receivers/${(await addReceiver(ann, await aReceiver())).id}`;
  const replies = [
    await bob.patch(path, {}),
    await bob.delete(path),
    await bob.post(`${path}/test`),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(await receiversOf(ann)).toHaveLength(1);
  await ann.delete('/me');
  await processPlayer(newContext(api.services), ann.id);
  expect(await loadReceivers(new Table(embedded.database), ann.id)).toEqual([]);
});

describe('a test', () => {
  async function setUpTest(status, settings) {
    const { api, ann } = await setUp({ ...LOOPBACK, ...settings });
    const receiver = await aReceiver(status);
    const { id } = await addReceiver(ann, receiver);
    const send = (headers) => ann.post(`/me/receivers/${id}/test`, undefined, headers);
    return { api, receiver, send };
  }

  test('says what happened, and a success clears the failure', async () => {
    const { receiver, send } = await setUpTest(302);
    const detail = expect.stringMatching(/302, a redirect/);
    expect((await send()).body).toMatchObject({
      delivered: false,
      detail,
      receiver: { failure: { detail } },
    });
    receiver.status = 204;
    expect((await send()).body).toMatchObject({ delivered: true, receiver: { failure: null } });
    expect(receiver.events()[1]).toMatchObject({ type: 'test', data: { game: null } });
  });

  test('is sent once for its key', async () => {
    const { receiver, send } = await setUpTest(200);
    await Promise.all(range(4).map(() => send(key('test'))));
    expect((await send(key('test'))).body.delivered).toBe(true);
    expect(receiver.got).toHaveLength(1);
  });

  test('is rate limited', async () => {
    const { api, receiver, send } = await setUpTest(200, { limitsOff: false });
    for (let sent = 0; sent < RECEIVER_LIMITS.testsAnHour; sent++) await send();
    expect((await send()).body.code).toBe('too-fast');
    expect(receiver.got).toHaveLength(RECEIVER_LIMITS.testsAnHour);
    api.wait(HOUR);
    expect((await send()).body.delivered).toBe(true);
  });
});
