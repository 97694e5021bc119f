import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { buildWholePage } from '../scripts/build-page.ts';
import { updatePage } from '../scripts/dist.ts';
import { buildArtifacts, type Artifacts } from './artifacts.ts';
import type { Settings } from './settings.ts';
import { createStack } from './stack/stack.ts';

/** Here and not in cdk.json, so that the CDK CLI, `npm run synth` and the tests all get them. */
const FEATURE_FLAGS = {
  '@aws-cdk/core:validateAgainstDefaultRules': true,
  '@aws-cdk/core:annotationsInValidationReport': true,
  '@aws-cdk/core:checkSecretUsage': true,
  '@aws-cdk/aws-iam:minimizePolicies': true,
  '@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy': false,
  '@aws-cdk/aws-s3:publicAccessBlockedByDefault': true,
};

export function createApp(settings: Settings, artifacts: Artifacts, outdir: string): App {
  const app = new App({ outdir, context: FEATURE_FLAGS, analyticsReporting: false });
  createStack(app, settings, artifacts);
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  return app;
}

/** Builds the page and the Lambdas, and writes the stack with all that it uploads to `outdir`. */
export async function synthesize(settings: Settings, outdir: string) {
  const scratch = await mkdtemp(join(tmpdir(), 'lawns-synth-'));
  try {
    const page = await (settings.cloudFront ? updatePage() : buildWholePage(join(scratch, 'web')));
    const artifacts = await buildArtifacts(page, scratch);
    return createApp(settings, artifacts, outdir).synth().getStackByName(settings.stackName);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
