import { expect, it } from 'vitest';
import { UnpackCache } from './games.ts';

it('recalls a value only for the very bytes it came from, and forgets the oldest', () => {
  const cache = new UnpackCache(2);
  for (const id of ['a', 'b', 'a', 'c']) cache.note(id, Buffer.from(id), id.toUpperCase());
  expect(['a', 'b', 'c'].map((id) => cache.recall(id, Buffer.from(id)))).toEqual([
    'A',
    undefined,
    'C',
  ]);
  expect(cache.recall('a', Buffer.from('changed'))).toBeUndefined();
});
