// A program as a user of openapi-fetch would write it. Its test generates `lawns-api` and compiles it.
import type { components, paths } from 'lawns-api';
import createClient from 'openapi-fetch';

type Schemas = components['schemas'];

// @ts-expect-error A move's fields are typed.
export const misspelt: Schemas['MoveInput'] = { type: 'fire', cel: 'B7' };

function dataOf<Data>({ data, error }: { data?: Data; error?: Schemas['Problem'] }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

export async function playGame(baseUrl: string) {
  const signUp = createClient<paths>({ baseUrl }).POST('/players', { body: { name: 'Ann' } });
  const headers = { authorization: `Bearer ${dataOf(await signUp).token}` };
  const api = createClient<paths>({ baseUrl, headers });

  const { id } = dataOf(
    await api.POST('/games', {
      body: { opponents: [{ type: 'bot', level: 'medium' }], options: { first: 0 } },
    }),
  );
  const path = { id };
  let game = dataOf(
    await api.PUT('/games/{id}/lawns', { params: { path }, body: { random: true } }),
  );

  const fired: string[] = [];
  while (game.status === 'active') {
    const { yards } = game.view as Schemas['LawnsView'];
    const index = yards[1].grid.join('').indexOf('.');
    const cell = 'ABCDEFGHIJ'.charAt(index % 10) + (Math.floor(index / 10) + 1);
    const params = { path, header: { 'Idempotency-Key': cell } };
    ({ game } = dataOf(
      await api.POST('/games/{id}/moves', { params, body: { type: 'fire', cell } }),
    ));
    fired.push(cell);
  }

  const { events } = dataOf(
    await api.GET('/games/{id}/events', { params: { path, query: { after: 1 } } }),
  );
  const logged: string[] = events.flatMap((event) =>
    'type' in event && event.type === 'shot' && event.seat === 0 ? [event.cell] : [],
  );
  return { game, fired, logged };
}
