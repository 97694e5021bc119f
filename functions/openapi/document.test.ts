import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { openApiDocument } from '../../shared/api/openapi/document.ts';
import { problems, routes, routesByTopic } from '../../shared/api/routes/index.ts';
import { lawns } from '../../shared/games/lawns/index.ts';
import { anApi, useDatabase } from '../../test/support/api.ts';
import { checkReply } from '../../test/support/check-reply.ts';
import { createApi } from '../app.ts';
import document from './document.prebuilt.ts';

const database = useDatabase();

describe('the OpenAPI document', () => {
  it('has every route that the server answers, and no other', () => {
    const served = createApi(anApi(database.database).services)
      .routes.filter(({ method }) => !['ALL', 'OPTIONS'].includes(method))
      .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
    const documented = Object.entries(document.paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => `${method.toUpperCase()} /api/v1${path}`),
    );
    expect(documented.sort()).toEqual([...new Set(served)].sort());
  });

  it('explains every error code', () => {
    for (const code of Object.keys({ ...problems, ...lawns.refusals })) {
      expect(document.info.description).toContain(`| \`${code}\` |`);
    }
  });

  it('has an example of each body, which its own route accepts', () => {
    for (const [key, { body, example }] of Object.entries(routes)) {
      if (!body) continue;
      expect(example, key).toBeDefined();
      expect(body.safeParse(example).error, key).toBeUndefined();
    }
  });

  it('takes in a new kind of game and a new topic as they are', () => {
    const card = z.object({ rank: z.int() }).meta({ id: 'Card' });
    const move = z.strictObject({ type: z.literal('lay'), card });
    const oldMaid = {
      kind: 'old-maid',
      schemas: { options: z.strictObject({}), move, told: move.meta({ id: 'Laid' }), view: card },
      refusals: { 'no-such-card': { reason: 'illegal', meaning: 'You do not hold it.' } },
    };
    const deck = { name: 'getDeck', summary: 'Deck', access: 'open', answer: z.array(card) };
    const { paths, components } = openApiDocument({
      version: '1',
      routesByTopic: { ...routesByTopic, Cards: { 'GET /deck': deck } },
      kinds: [lawns, oldMaid],
    });
    const names = (union) => components.schemas[union].anyOf.map(({ $ref }) => $ref.split('/')[3]);
    expect(names('MoveInput')).toEqual(['LawnsMoveInput', 'OldMaidMoveInput']);
    expect(names('Event')).toEqual(['LifeEvent', 'LawnsEvent', 'OldMaidEvent', 'Unknown']);
    expect(components.schemas.OldMaidEvent.required).toEqual(['number', 'type', 'card']);
    expect(paths['/games/{id}/moves'].post.responses[422].description).toContain('no-such-card');
    expect(paths['/deck'].get.tags).toEqual(['Cards']);
  });

  it('refuses a route that lists an unexplained code', () => {
    const route = { ...routes['GET /me'], problems: ['mystery'] };
    const sources = { version: '1', routesByTopic: { Me: { 'GET /me': route } }, kinds: [] };
    expect(() => openApiDocument(sources)).toThrow('GET /me lists the error code mystery');
  });
});

it('fails a test whose reply departs from the document in any way', async () => {
  const { ann, bob, path, fire } = await anApi(database.database).runningGame();
  const read = await ann.get(path);
  const withBody = (reply, more) => ({ ...reply, body: { ...reply.body, ...more } });
  const reading = (reply) => () => checkReply('GET', path, reply);

  expect(reading(withBody(read, { revision: 7 }))).toThrow('does not match');
  expect(reading(withBody(read, { version: undefined }))).toThrow('does not match');
  expect(reading(withBody(read, { view: { ...read.body.view, seed: 1 } }))).toThrow('not match');
  expect(reading(withBody(read, { view: {} }))).toThrow('does not match');
  expect(reading({ ...read, status: 202 })).toThrow("not in its route's entry");
  expect(reading({ ...read, headers: new Headers() })).toThrow('lacks ETag');
  expect(() => checkReply('GET', `${path}/secrets`, read)).toThrow('a route that OpenAPI lacks');
  const unlisted = withBody(await fire(bob, 'A1'), { code: 'seat-taken' });
  expect(() => checkReply('POST', `${path}/shots`, unlisted)).toThrow(
    'a code that its route lacks',
  );
});
