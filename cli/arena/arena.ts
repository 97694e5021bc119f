import { setImmediate as breathe } from 'node:timers/promises';
import { playMatch } from '../../shared/engine/analysis/match.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import type { Rules } from '../../shared/engine/core/rules.ts';
import { isKind, kinds, loadRules } from '../../shared/games/kinds.ts';
import { quote } from '../../shared/text/quote.ts';
import { parseOptions } from '../arguments/flags.ts';
import type { Context } from '../command.ts';
import { orThrow, usageError } from '../errors.ts';
import { houseRulesOf } from '../games/kinds.ts';
import { optionsFrom } from '../games/rule-flags.ts';
import type { RuleFlags } from '../games/terminal-view.ts';
import { timerMs } from '../terminal/durations.ts';
import { inWords } from '../terminal/english.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { entrantFor, type Entrant } from './entrants.ts';
import { lossesIn } from './losses.ts';
import { Scoreboard } from './scoreboard.ts';
import { showResults } from './show.ts';

export interface ArenaFlags extends RuleFlags {
  kind: string;
  games: number;
  seed: number;
  timeout: number;
  saveLosses?: string;
}

/** A contestant is a level, a command line, or a command that is already in words. */
export async function holdArena(context: Context, named: (string | string[])[], flags: ArenaFlags) {
  const { terminal, out } = context;
  const { games, seed } = flags;
  if (games === 0) throw usageError('Play at least one game.');
  const rules = await rulesNamed(flags.kind);
  const options = await parseOptions(rules.schemas.options, optionsFrom(flags));
  const settings = {
    env: terminal.env,
    stderr: terminal.stderr,
    timeoutMs: timerMs(flags.timeout),
  };
  const names = named.length > 0 ? named : Object.keys(rules.bots ?? {});
  const entrants = names.map((name) => entrantFor(name, rules, settings));
  const boards = tablesFor(entrants, rules).map((table) => new Scoreboard(table));
  const losses = flags.saveLosses ? await lossesIn(flags.saveLosses, entrants) : undefined;

  const stop = new AbortController();
  const closeAll = () => Promise.all(entrants.map((entrant) => entrant.close()));
  terminal.onStop(() => {
    stop.abort();
    void closeAll();
  });
  const progress = progressBar(terminal, games * boards.length);
  const seeds = seeded(seed);
  try {
    for (let round = 0; round < games; round++) {
      const matchSeed = seeds.below(2 ** 32);
      for (const board of boards) {
        // Computers alone would never let Ctrl-C be heard.
        await breathe(undefined, { signal: stop.signal });
        const seated = rotated(board.entrants, round);
        const contestants = seated.map((entrant) => entrant.sitDown());
        const match = orThrow(await playMatch(rules, options, contestants, matchSeed));
        board.add(seated, match);
        await losses?.saveIfLost(seated, match.game, round);
        progress.step();
      }
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    progress.end();
    await closeAll();
  }
  const tables = boards.flatMap((board) => (board.games > 0 ? [board.results()] : []));
  const { kind, tally } = rules;
  const unusual = houseRulesOf({ kind, options }) && { options };
  const saved = losses && { losses: losses.files };
  out.print({ kind, ...unusual, seed, tally: tally?.name ?? null, tables, ...saved }, showResults);
}

function rulesNamed(kind: string): Promise<Rules> {
  if (isKind(kind)) return loadRules(kind);
  throw usageError(`There is no game ${quote(kind)}. Choose ${inWords(kinds, 'or')}.`);
}

/** All at one table if it seats them, and otherwise each against each. */
function tablesFor(entrants: Entrant[], { title, seats }: Rules): Entrant[][] {
  if (entrants.length < seats.min) {
    throw usageError(`${title} needs at least ${seats.min} contestants. Name levels or commands.`);
  }
  if (entrants.length <= seats.max) return [entrants];
  if (seats.min > 2 || seats.max < 2) throw usageError(`${title} seats at most ${seats.max}.`);
  return entrants.flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other]));
}

/** Everyone has each seat equally often. */
const rotated = <T>(items: T[], by: number) =>
  items.map((_, seat) => at(items, (seat + by) % items.length));

const WIDTH = 30;
const REDRAW_MS = 100;

/** On standard error, and only where a person is watching. */
export function progressBar({ stderr, env }: Terminal, total: number) {
  const isWatched = Boolean(stderr.isTTY) && env.TERM !== 'dumb';
  const draw = (text: string) => isWatched && stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  let drawnAt = -Infinity;
  return {
    step() {
      done++;
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '░');
      draw(`${bar} ${done} of ${total} games`);
    },
    end: () => void draw(''),
  };
}
