import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import { benchmarks } from './benchmarks.ts';
import { lineFor, meetsTarget } from './report.ts';

program
  .name('npm run bench --')
  .description('Prints each figure beside its target. A full run fails if a target is missed.')
  .addArgument(new Argument('[names...]', 'all, if none is named').choices(Object.keys(benchmarks)))
  .option('--quick', 'small runs, with rough figures')
  .parse();

// Without a `--` before it, npm keeps the option for itself and passes it on like this.
const quick = program.opts().quick === true || process.env.npm_config_quick === 'true';
const names = program.args;

console.log(
  `${cpus()[0]?.model ?? 'Unknown CPU'}, ${cpus().length} cores, Node ${process.version}`,
);
if (quick) console.log('A quick run: the figures are rough, and a missed target is no failure.');

let missed = 0;
for (const [name, load] of Object.entries(benchmarks)) {
  if (names.length > 0 && !names.includes(name)) continue;
  console.log(`\n${name}`);
  const { run } = await load();
  for await (const figure of await run({ quick })) {
    console.log(lineFor(figure));
    if (!meetsTarget(figure)) missed++;
  }
}
if (missed > 0) console.log(`\nTargets missed: ${missed}.`);
if (missed > 0 && !quick) process.exitCode = 1;
