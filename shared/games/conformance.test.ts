import { beforeAll, describe, test } from 'vitest';
import { kinds, loadRules } from './kinds.ts';
import { checks } from './testing/checks.ts';
import { runTrial } from './testing/play-outs.ts';

describe.each(kinds)('%s', (kind) => {
  let trial;
  beforeAll(async () => {
    const { conformance } = await import(`./${kind}/testing/conformance.ts`);
    trial = runTrial(await loadRules(kind), conformance);
  });

  test.each(Object.keys(checks))('%s', (name) => checks[name](trial));
});
