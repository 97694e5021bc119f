import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  [{ domain: { name: 'lawns.example.com' } }, 'needs `hostedZoneId`'],
  [{ domain: { name: 'lawns.example.com', hostedZoneId: 'example.com' } }, "the zone's id"],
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

/** Loads the settings of a checkout that has these two files, with `passed` in the environment. */
async function loadAll(committed, own, passed) {
  const folder = dirname(await aFile(`export default ${JSON.stringify(own)};`));
  await writeFile(join(folder, 'config.json'), JSON.stringify(committed));
  vi.stubEnv('LAWNS_DEPLOY_SETTINGS', passed);
  onTestFinished(() => vi.unstubAllEnvs());
  return loadSettings('', folder);
}

test('committed, private and passed settings add up, and the later wins', async () => {
  const committed = { stackName: 'Committed', cloudFront: false, existingTable: 'committed' };
  const own = { stackName: 'Own', existingTable: 'own' };
  expect(await loadAll(committed, own, '{"stackName": "Passed"}')).toMatchObject({
    stackName: 'Passed',
    existingTable: 'own',
    cloudFront: false,
  });
  // GitHub passes a secret that is not set as an empty one.
  expect(await loadAll(committed, {}, '')).toMatchObject(committed);
});

test.each([
  [{}, '{"friendsOnly": {"code": honk honk honk}}', 'not valid JSON'],
  [{}, '"honk honk honk"', 'must hold an object'],
  [{}, '{"friendsOnly": "honk honk honk"}', 'friendsOnly'],
  [{ friendsOnly: { code: 'honk honk honk' } }, '', 'must not hold the sign-up code'],
])('%j with %j is refused without showing the code', async (committed, passed, words) => {
  const { message } = await loadAll(committed, {}, passed).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain('honk');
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
