import { relative } from 'node:path';
import { synthesize } from './app.ts';
import { loadSettings } from './settings.ts';
import { runCommand } from './host-error.ts';

await runCommand(async () => {
  // The CDK CLI says where it expects the result.
  const stack = await synthesize(await loadSettings(), process.env.CDK_OUTDIR ?? 'cdk.out');
  console.error(`Wrote ${relative('.', stack.templateFullPath)}`);
});
