import { expect, test } from 'vitest';
import { terminalHost } from './host.ts';

test('with no terminal, only --yes agrees', async () => {
  await expect(terminalHost([]).confirm('Create?')).rejects.toThrow('-- --yes');
  expect(await terminalHost(['--yes']).confirm('Create?')).toBe(true);
});

test('--unattended agrees to what is ordinary, and only --yes to what is dangerous', async () => {
  const host = terminalHost(['--unattended']);
  expect(await host.confirm('Create?', 'ordinary')).toBe(true);
  await expect(host.confirm('Remove?', 'dangerous')).rejects.toThrow('--unattended refuses');
  expect(await terminalHost(['--yes']).confirm('Remove?', 'dangerous')).toBe(true);
  expect(() => terminalHost(['--yes', '--unattended'])).toThrow('not both');
});

test('an unknown flag is refused, with what to use instead', () => {
  expect(() => terminalHost(['--profile', 'me'])).toThrow('AWS_PROFILE');
});
