import { existsSync } from 'node:fs';
import type { Contestant } from '../../shared/engine/analysis/match.ts';
import type { Knowledge, Rules } from '../../shared/engine/core/rules.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { explainIssues } from '../../shared/messages/schema-errors.ts';
import { StrategyError } from '../bot/protocol.ts';
import { Strategy, type StrategyOptions } from '../bot/strategy.ts';
import { CliError, usageError } from '../errors.ts';
import { inWords } from '../terminal/english.ts';

export interface Entrant {
  name: string;
  /** It is someone's program, and not one of the computer's levels. */
  isStrategy?: true;
  /** Starts the entrant for one game. */
  sitDown(): Contestant;
  close(): Promise<void>;
}

export function entrantFor(
  named: string | string[],
  rules: Rules,
  options: StrategyOptions,
): Entrant {
  const name = [named].flat().join(' ');
  const level = name.trim().toLowerCase().replace(/^bot:/, '');
  const bot = Object.entries(rules.bots ?? {}).find(([known]) => known === level)?.[1];
  if (bot) return { name: level, sitDown: () => bot, close: () => Promise.resolve() };

  const strategy = new Strategy(Array.isArray(named) ? named : wordsOf(named), options);
  let games = 0;
  return {
    name,
    isStrategy: true,
    sitDown() {
      const game = `arena-${++games}`;
      return {
        move: (knowledge) =>
          moveOf(strategy, rules, game, knowledge).catch((error: unknown) => {
            throw error instanceof StrategyError ? blamed(error, name, rules) : error;
          }),
      };
    },
    close: () => strategy.close(),
  };
}

async function moveOf(strategy: Strategy, rules: Rules, game: string, knowledge: Knowledge) {
  const answer = await strategy.ask({ game, kind: rules.kind, ...knowledge, deadline: null });
  const { data, error } = rules.schemas.move.safeParse(answer);
  if (data) return data;
  const fault = answer
    ? inEnglish(explainIssues(error, answer, 'The move'))
    : 'Here null is not an answer.';
  throw new StrategyError('nonsense', `It gave no move of ${rules.title}. ${fault}`);
}

/** If the program does not exist, the name may as well be a misspelled level. */
function blamed({ code, message }: StrategyError, name: string, { bots }: Rules) {
  const levels = inWords(Object.keys(bots ?? {}));
  const advice = code === 'strategy-missing' && levels ? ` The levels are ${levels}.` : '';
  return new CliError('strategy', code, `${name}: ${message}${advice}`);
}

/** Split at spaces outside quotes. No shell is involved. */
function wordsOf(line: string): string[] {
  if (existsSync(line)) return [line];
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  if (!words) throw usageError('A contestant is a level or a command, and cannot be empty.');
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
