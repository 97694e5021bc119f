import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import example from './config.example.ts';
import { chosenSettings, loadSettings, parseSettings } from './settings.ts';

const certificateArn = 'arn:aws:acm:eu-west-1:123456789012:certificate/abc';

async function aFile(source) {
  const folder = await mkdtemp(join(tmpdir(), 'lawns-config-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'config.ts'), source);
  return join(folder, 'config.ts');
}

test('the example shows the defaults', () => {
  expect(chosenSettings(parseSettings(example))).toEqual([]);
});

test('each chosen setting is named, and each throttle by itself', () => {
  const settings = parseSettings({ cloudFront: false, throttle: { burst: 5 } });
  expect(chosenSettings(settings)).toEqual(['cloudFront', 'throttle.burst']);
});

test.each([
  [{ emial: 'a@example.com' }, 'emial'],
  [{ email: 'nobody' }, 'email'],
  [{ stackName: 'my lawns' }, 'letters, digits and hyphens'],
  [{ monthlyBudgetUsd: 5 }, 'needs `email`'],
  [{ throttle: { requestsPerSecond: 0 } }, 'throttle.requestsPerSecond'],
  [{ friendsOnly: { code: ' honk    ' } }, '8 characters'],
  [{ friendsOnly: true }, 'friendsOnly'],
  [{ existingTable: 'arn:aws:dynamodb:eu-west-1:1:table/x' }, 'not its ARN'],
  [{ domain: { name: 'https://lawns.example.com/', certificateArn } }, 'bare host name'],
  [{ domain: { name: 'lawns.example.com', certificateArn } }, 'us-east-1'],
])('%j is refused', (config, message) => {
  expect(() => parseSettings(config)).toThrow(message);
});

test('settings are read from the named file', async () => {
  const file = await aFile("export default { stackName: 'Family' };");
  expect(await loadSettings(file)).toMatchObject({ stackName: 'Family', cloudFront: true });
});

test('a file that is missing, broken or exports nothing never means the defaults', async () => {
  await expect(loadSettings('no-such-config.ts')).rejects.toThrow('does not exist');
  await expect(loadSettings(await aFile('export default {'))).rejects.toThrow('cannot be read');
  await expect(loadSettings(await aFile('export const a = 1;'))).rejects.toThrow('export default');
});

test('the manual names every setting', async () => {
  const manual = await readFile(new URL('../docs/deploy.md', import.meta.url), 'utf8');
  const settings = parseSettings({
    email: 'host@example.com',
    monthlyBudgetUsd: 5,
    cloudFront: false,
    existingTable: 'restored',
    friendsOnly: { code: 'honk honk honk' },
    domain: { name: 'lawns.example.com', certificateArn },
  });
  for (const name of [...Object.keys(settings), ...Object.keys(settings.throttle)]) {
    expect(manual).toMatch(new RegExp(`^\\| \`(\\w+\\.)?${name}\\b`, 'm'));
  }
});
