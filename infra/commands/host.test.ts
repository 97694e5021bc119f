import { expect, test } from 'vitest';
import { terminalHost } from './host.ts';

test('with no terminal, only --yes agrees', async () => {
  await expect(terminalHost([]).confirm('Create?')).rejects.toThrow('-- --yes');
  expect(await terminalHost(['--yes']).confirm('Create?')).toBe(true);
});

test('an unknown flag is refused, with what to use instead', () => {
  expect(() => terminalHost(['--profile', 'me'])).toThrow('AWS_PROFILE');
});
