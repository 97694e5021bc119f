import compile from 'icu-minify/compile';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { anApi, useFreshDatabase } from '../../test/support/api.ts';
import {
  aBrowser,
  addReceiver,
  aReceiver,
  LOOPBACK,
  receiversOf,
} from '../../test/support/receiver.ts';
import { newContext } from '../context.ts';
import { playerSlot } from '../store/players.ts';
import { receiversSlot } from '../store/receivers.ts';
import { update } from '../store/update.ts';
import { sendNotice } from './send.ts';
import { wordsFor } from './wording.ts';

// Its own few texts, so that a better translation breaks no test.
vi.mock('../catalogues.prebuilt.ts', async (original) => {
  const { en } = (await original()).default;
  const texts = Object.entries({
    'shell.kinds.lawns': 'Газоны',
    'notices.deletedPlayer': 'Улетевший гусь',
    'notices.titles.test': 'Га!',
    'notices.titles.challenge': 'Вызов',
    'notices.bodies.challenge': '{game}: {opponents}.',
  });
  const ru = Object.fromEntries(texts.map(([key, text]) => [key, compile(text)]));
  return { default: { en, ru: { ...en, ...ru } } };
});

const embedded = useFreshDatabase();

const opponents = [null, 'Ann'];
const CHALLENGE = {
  id: 'n',
  type: 'challenge',
  at: 0,
  game: { id: 'g', kind: 'lawns', opponents, deadline: null },
};

async function aRussian(name = 'Ann') {
  const api = anApi(embedded.database, { settings: LOOPBACK });
  const [ann, bob] = [await api.signUp(name), await api.signUp('Bob')];
  await bob.patch('/me', { language: 'ru' });
  async function challenge() {
    await ann.post('/games', { opponents: [{ type: 'player', id: bob.id }] });
    await api.work();
  }
  return { api, bob, challenge, table: newContext(api.services).table };
}

test('people are told in their language, programs in English, and a name stays text', async () => {
  const name = "<b>{game}' #*";
  const { bob, challenge } = await aRussian(name);
  const got = {};
  for (const type of ['webhook', 'discord', 'slack', 'ntfy']) {
    const receiver = await aReceiver();
    receiver.onRequest = (request) => (got[type] = request);
    await addReceiver(bob, receiver, { type });
  }
  const push = await aReceiver();
  const { subscription, read } = aBrowser(push.url);
  await bob.post('/me/receivers', { subscription });
  await challenge();

  expect(read(push.got[0].bytes)).toMatchObject({ title: 'Вызов', body: `Газоны: ${name}.` });
  expect(got.ntfy.text).toBe(`Газоны: ${name}.`);
  expect(got.ntfy.headers.title).toBe('=?UTF-8?B?0JLRi9C30L7Qsg==?=');
  expect(JSON.parse(got.slack.text).text).toContain("Вызов\nГазоны: &lt;b&gt;{game}' #*.");
  expect(JSON.parse(got.discord.text).content).toContain("Газоны: \\<b\\>{game}' \\#\\*.");
  expect(JSON.parse(got.webhook.text).data).toMatchObject({
    title: 'A challenge',
    body: `You are challenged to play Lawns with ${name}.`,
  });
});

test('a retry and a test use the language of that moment', async () => {
  const { api, bob, challenge } = await aRussian();
  const receiver = await aReceiver(500);
  const { id } = await addReceiver(bob, receiver, { type: 'slack' });
  await bob.patch('/me', { language: 'en' });
  await challenge();
  await bob.patch('/me', { language: 'ru' });
  receiver.status = 200;
  api.wait(MINUTE);
  await api.work();
  await bob.post(`/me/receivers/${id}/test`);
  expect(receiver.events().map(({ text }) => text.split('\n')[0])).toEqual([
    'A challenge',
    'Вызов',
    'Га!',
  ]);
});

test("the player's item is read once for a notice, and not for a signed webhook", async () => {
  const { api, bob, table } = await aRussian();
  const get = vi.spyOn(table, 'get');
  const context = { ...newContext(api.services), table };
  async function reads() {
    get.mockClear();
    await sendNotice(context, { ...CHALLENGE, playerId: bob.id });
    const { pk, sk } = playerSlot(bob.id).key;
    return get.mock.calls.filter(([key]) => key.pk === pk && key.sk === sk).length;
  }
  await addReceiver(bob, await aReceiver());
  expect(await reads()).toBe(0);
  for (const type of ['slack', 'ntfy']) await addReceiver(bob, await aReceiver(), { type });
  expect(await reads()).toBe(1);
});

test('a deleted player is named in the language, and a lost language is English', () => {
  expect(wordsFor(CHALLENGE, 'ru', 0).body).toBe('Газоны: Улетевший гусь и Ann.');
  expect(wordsFor(CHALLENGE, 'xx', 0).title).toBe('A challenge');
});

test('a failure has a key, and one that was stored without it still shows', async () => {
  const { bob, table } = await aRussian();
  const { id } = await addReceiver(bob, await aReceiver(500));
  const detail = 'The receiver answered 500.';
  const failure = { detail, key: 'deliveries.answered', params: { status: 500 } };
  const { body } = await bob.post(`/me/receivers/${id}/test`);
  expect(body).toMatchObject({ ...failure, receiver: { failure } });

  await update(table, receiversSlot(bob.id), (stored) => ({
    ...stored,
    receivers: stored.receivers.map((old) => ({
      ...old,
      failure: { ...old.failure, message: undefined },
    })),
  }));
  expect((await receiversOf(bob))[0].failure).toEqual({ since: expect.any(String), detail });
});
