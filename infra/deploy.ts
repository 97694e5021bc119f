import { smoke } from '../cli/smoke/smoke.ts';
import type { Template } from './commands/changes.ts';
import { deploy } from './commands/deploy.ts';
import { terminalHost } from './commands/host.ts';
import { loadSettings, type Settings } from './settings.ts';
import { runCommand } from './host-error.ts';

async function build(settings: Settings) {
  // The CDK takes seconds to load, and missing credentials should be told at once.
  const { synthesize } = await import('./app.ts');
  const stack = await synthesize(settings, 'cdk.out');
  return { folder: stack.assembly.directory, template: stack.template as Template };
}

await runCommand(async () => deploy(await loadSettings(), { host: terminalHost(), build, smoke }));
