import { expect, test } from 'vitest';
import { inEnglish } from '../shared/messages/in-english.ts';
import { anApi, useDatabase } from '../test/support/api.ts';

const embedded = useDatabase();

test('a bad field has one sentence for programmers and another for players', async () => {
  const ann = await anApi(embedded.database).signUp('Ann');
  expect((await ann.patch('/me', { name: ' ' })).body).toMatchObject({
    detail: '"name" must not be empty.',
    key: 'problems.field.empty',
  });
  const { body } = await ann.post('/games', { kind: 'snakes', options: { board: 'honk' } });
  expect(body.key).toMatch(/^snakes/);
  expect(body.detail).toBe(`"board" must be snakes and ladders. ${inEnglish(body)}`);
});
