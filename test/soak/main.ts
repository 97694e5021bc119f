import { InvalidArgumentError, program } from 'commander';
import { DEFAULT_KIND, kinds } from '../../shared/games/kinds.ts';
import { SABOTAGES, type Sabotage } from './build.ts';
import type { Finding } from './checker.ts';
import { soak } from './run.ts';

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

const { moves, seed } = program
  .name('npm run soak --')
  .description('Plays through a failing database and dying servers, then checks what was stored.')
  .option('--moves <count>', 'how many moves to have acknowledged', wholeNumber, 100_000)
  .option('--seed <number>', "for the faults, the dice and the players' choices", wholeNumber, 1)
  .parse()
  .opts<{ moves: number; seed: number }>();

const listCounts = (counts: Iterable<[string, number]>) =>
  [...counts].map(([name, count]) => `${count} ${name}`).join(', ');

function summarize(findings: Finding[]): string {
  const counts = new Map<string, number>();
  for (const { type } of findings) counts.set(type, (counts.get(type) ?? 0) + 1);
  return listCounts(counts) || 'nothing';
}

function verdict(isMet: boolean, text: string): void {
  console.log(`${isMet ? 'ok    ' : 'FAILED'} ${text}`);
  if (!isMet) process.exitCode = 1;
}

const REPORT_EVERY = 5000;
let nextReport = REPORT_EVERY;
const run = await soak({
  moves,
  seed,
  gamesAtOnce: Math.min(kinds.length + Math.floor(moves / 1000), 40),
  onProgress(done) {
    if (done < nextReport) return;
    console.log(`${done} moves…`);
    nextReport += REPORT_EVERY;
  },
});
const acknowledged = run.playedGames.reduce((sum, played) => sum + played.moves, 0);
console.log(`${acknowledged} moves acknowledged in ${run.playedGames.length} games.`);
console.log(`Servers killed: ${run.kills}. Database calls: ${listCounts(run.faults)}.`);
for (const { type, detail } of run.findings.slice(0, 20)) console.log(`  ${type}: ${detail}`);
for (const error of run.serverErrors.slice(0, 5)) console.log(`  ${error}`);
verdict(run.findings.length === 0, `The checker found ${summarize(run.findings)}.`);
const { actions = 0, games = 0 } = run.lives ?? {};
verdict(games > 0, `The model took ${actions} actions, in ${games} more games.`);
verdict(run.serverErrors.length === 0, `Answers with status 500: ${run.serverErrors.length}.`);

const { status, retryAfter, ms = Infinity } = run.whileDown ?? {};
verdict(
  status === 503 && Boolean(retryAfter) && ms < 5000,
  `With the database down: ${status}, Retry-After ${retryAfter}, after ${Math.round(ms)} ms.`,
);

for (const sabotage of Object.keys(SABOTAGES) as Sabotage[]) {
  const { findings } = await soak({
    moves: 1,
    gamesAtOnce: 3,
    seed,
    kinds: [DEFAULT_KIND],
    sabotage,
  });
  const isCaught = findings.some(({ type }) => type === SABOTAGES[sabotage].causes);
  verdict(isCaught, `In a build with ${sabotage}, it found ${summarize(findings)}.`);
}
