import { expect, it } from 'vitest';
import { Recent } from './recent.ts';

it('recalls a value only for the very bytes it came from, and forgets the oldest', () => {
  const recent = new Recent(2);
  for (const id of ['a', 'b', 'a', 'c']) recent.note(id, Buffer.from(id), id.toUpperCase());
  expect(['a', 'b', 'c'].map((id) => recent.recall(id, Buffer.from(id)))).toEqual([
    'A',
    undefined,
    'C',
  ]);
  expect(recent.recall('a', Buffer.from('changed'))).toBeUndefined();
});
