import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSettings } from '../settings.ts';
import { startAws } from '../testing/aws-stand-in.ts';
import { serveCdkCli } from '../testing/cdk-stand-in.ts';
import { aTemplate } from '../testing/host.ts';
import { deploy } from './deploy.ts';
import { runCdk, terminalHost } from './host.ts';

test('with no terminal and no --yes, nothing is agreed to', async () => {
  await expect(terminalHost([]).confirm('Create?')).rejects.toThrow('-- --yes');
  expect(() => terminalHost(['--profile', 'me'])).toThrow('AWS_PROFILE');
});

test('the real CDK CLI deploys what was built, to the Region that was shown', async () => {
  const aws = await startAws();
  serveCdkCli(aws, { Url: 'https://lawns.invalid' });
  const folder = mkdtempSync(join(tmpdir(), 'lawns-assembly-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const template = aTemplate();
  const stack = {
    type: 'aws:cloudformation:stack',
    environment: 'aws://unknown-account/unknown-region',
    properties: { templateFile: 'template.json' },
  };
  const manifest = { version: '36.0.0', artifacts: { GameOfLawns: stack } };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'template.json'), JSON.stringify(template));

  const smoke = vi.fn(async () => {});
  const host = {
    ...terminalHost(['--yes']),
    say: () => {},
    cdk: (args, region) => runCdk(args, region, 'ignore'),
  };
  await deploy(parseSettings({}), { host, smoke, build: async () => ({ folder, template }) });

  expect(aws.writes()).toMatchObject([
    { action: 'CreateChangeSet', region: 'eu-west-1', input: { StackName: 'GameOfLawns' } },
    { action: 'ExecuteChangeSet' },
  ]);
  expect(smoke).toHaveBeenCalledWith('https://lawns.invalid', {});
});
