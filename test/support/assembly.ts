import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createApp } from '../../infra/app.ts';
import { parseSettings } from '../../infra/settings.ts';

export const PAGE_FILES = {
  'index.html':
    '<!doctype html><title>Game of Lawns</title><meta property="og:url" content="%ORIGIN%/"><script type="module" src="/assets/main-a1b2.js"></script>',
  'assets/main-a1b2.js': 'console.log("honk");',
  'docs/index.html': '<!doctype html><title>The API</title>',
  'sw.js': '// A service worker.',
  'icon.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0x00]),
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Synthesizes the stack into `outdir`, with ways to look into it. */
export function assemble(config, artifacts, outdir) {
  const [stack] = createApp(parseSettings(config), artifacts, outdir).synth().stacks;
  const { template } = stack;
  const all = (type) =>
    Object.entries(template.Resources)
      .filter(([, resource]) => resource.Type === type)
      .map(([id, { Properties, ...rest }]) => ({ id, ...rest, ...Properties }));
  const one = (type, name = '') => all(type).find(({ id }) => id.startsWith(name));
  const assetFolder = (key) => join(outdir, `asset.${key.replace('.zip', '')}`);

  return {
    stack,
    template,
    all,
    one,
    assetFolder,
    lambda(name) {
      const lambda = one('AWS::Lambda::Function', name);
      const environment = lambda.Environment?.Variables ?? {};
      return { ...lambda, environment, folder: assetFolder(lambda.Code.S3Key) };
    },
    /** What the role of the Lambda may do, as IAM statements. */
    statementsOf: (name) => one('AWS::IAM::Policy', `${name}Role`).PolicyDocument.Statement,
    /** The behaviour that CloudFront picks for a path, with the code of its function. */
    behaviorFor(path) {
      const config = one('AWS::CloudFront::Distribution').DistributionConfig;
      const matches = ({ PathPattern: pattern }) =>
        pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
      const behavior = config.CacheBehaviors.find(matches) ?? config.DefaultCacheBehavior;
      const [id] = behavior.FunctionAssociations?.[0].FunctionARN['Fn::GetAtt'] ?? [];
      return {
        ...behavior,
        origin: config.Origins.find(({ Id }) => Id === behavior.TargetOriginId),
        code: template.Resources[id]?.Properties.FunctionCode,
      };
    },
    report: () => JSON.parse(readFileSync(join(outdir, 'validation-report.json'), 'utf8')),
  };
}
