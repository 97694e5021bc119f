import { expect, test } from 'vitest';
import { useDatabase } from '../support/api.ts';
import { listCosts } from './list-costs.ts';

const embedded = useDatabase();

test('a list with little to tell costs at most 25 read units, whatever is stored', async () => {
  expect.assertions(6);
  for await (const { name, value } of listCosts(embedded.address)) {
    expect.soft(value, name).toBeLessThanOrEqual(25);
  }
});
