import { isMyTurn } from '../../shared/api/turn.ts';
import {
  Runner,
  StrategyFailure,
  type BotEvent,
  type Question,
} from '../../shared/bot-kit/runner.ts';
import type { Terms } from '../../shared/bot-kit/terms.ts';
import { houseRuleNames, isKind, kinds } from '../../shared/games/kinds.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Context } from '../command.ts';
import { CliError, failureOf, usageError } from '../errors.ts';
import { houseRulesOf, kindAndRules } from '../games/kinds.ts';
import { nameOf } from '../games/seats.ts';
import { tellAll } from '../games/show.ts';
import { playersOf, reasonInWords, statusOf } from '../games/status.ts';
import { signedIn } from '../session/session.ts';
import { timerMs } from '../terminal/durations.ts';
import { inWords } from '../terminal/english.ts';
import type { Output } from '../terminal/output.ts';
import { StrategyError } from './protocol.ts';
import { Strategy } from './strategy.ts';
import { Trials } from './trial.ts';

export interface BotFlags {
  once?: boolean;
  accept?: boolean;
  lobby?: boolean;
  kinds?: string[];
  rules?: string[];
  anyRules?: boolean;
  minClock?: number;
  maxClock?: number;
  minTotal?: number;
  needsHolidays?: true;
  only?: 'rated' | 'unrated';
  timeout: number;
}

export async function runBot(context: Context, command: string[], flags: BotFlags) {
  const { terminal, out } = context;
  const terms = await termsFrom(flags);
  const { client } = await signedIn(context);
  const { env, stderr } = terminal;
  const program = new Strategy(command, { timeoutMs: timerMs(flags.timeout), env, stderr });
  const stop = new AbortController();
  const { signal } = stop;
  terminal.onStop(() => {
    stop.abort();
    void program.close();
  });

  const strategy = strategyOf(program, flags.kinds, signal);
  const onEvent = (event: BotEvent) => report(out, event);
  const runner = new Runner(client, strategy, { terms, answers: !!flags.accept, signal, onEvent });
  try {
    let me = await client.me({ signal });
    if (flags.lobby && !me.bot) {
      me = await client.request('PATCH /me', { body: { bot: true }, signal });
    }
    if (flags.accept && me.bot) {
      const played = [];
      for (const kind of kinds) if (await strategy.plays(kind)) played.push(kind);
      await runner.announce(played);
    }
    if (!flags.once) {
      if (!out.json) out.note(`Playing the games of ${me.name}. Stop with Ctrl-C.`);
      return await runner.keepPlaying();
    }
    const { stuck } = await runner.playWhatWaits();
    if (stuck.length === 0) return;
    const detail = `Still waiting for a move, with nothing forfeited: ${stuck.join(', ')}.`;
    throw new CliError('strategy', 'strategy-failed', detail, { games: stuck });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await program.close();
  }
}

async function termsFrom(flags: BotFlags): Promise<Terms> {
  const { minClock, maxClock, minTotal, needsHolidays, only } = flags;
  const noKind = flags.kinds?.find((kind) => !isKind(kind));
  if (noKind !== undefined) {
    throw usageError(`There is no game ${quote(noKind)}. Choose ${inWords(kinds, 'or')}.`);
  }
  const known = flags.rules ? await houseRuleNames(flags.kinds ?? kinds) : [];
  const noRules = flags.rules?.find((name) => !known.includes(name));
  if (noRules !== undefined) {
    const advice = known.length > 0 ? `Choose ${inWords(known, 'or')}.` : 'These games have none.';
    throw usageError(`There are no house rules ${quote(noRules)}. ${advice}`);
  }
  if ((minClock ?? 0) > (maxClock ?? Infinity)) {
    throw usageError('--min-clock is above --max-clock, so no game would do.');
  }
  if (!flags.accept && (minClock || maxClock || minTotal || needsHolidays || only)) {
    throw usageError('The flags for clocks and rated games choose among challenges. Add --accept.');
  }
  return {
    houseRules: flags.anyRules ? 'any' : flags.rules,
    minSecondsPerTurn: minClock && Math.ceil(minClock),
    maxSecondsPerTurn: maxClock && Math.ceil(maxClock),
    minSecondsPerGame: minTotal && Math.ceil(minTotal),
    holidays: needsHolidays,
    rated: only && only === 'rated',
  };
}

function strategyOf(program: Strategy, onlyKinds: string[] | undefined, signal: AbortSignal) {
  const ask = (question: Question) =>
    program.ask(question).catch((error: unknown) => {
      // Ctrl-C ends the program, which must not pass for a failed trial.
      signal.throwIfAborted();
      const isOfOneGame = error instanceof StrategyError && error.code !== 'strategy-missing';
      throw isOfOneGame ? new StrategyFailure(error.code, error.message) : error;
    });
  const trials = new Trials(ask);
  const plays = async (kind: string) => onlyKinds?.includes(kind) ?? (await trials.plays(kind));
  return { ask, plays, onlyKinds };
}

function report(out: Output, event: BotEvent): void {
  if (event.type === 'outage') return out.fail(failureOf(event.error));
  const { game } = event;
  const { id } = game;
  const fail = (exit: 'strategy' | 'notNow', code: string, detail: string) =>
    out.fail(new CliError(exit, code, `${id}: ${detail}`, { game: id }));
  switch (event.type) {
    case 'accepted':
      return out.print(
        { accepted: true, game },
        ({ game }) => `${game.id}: Accepted a challenge to play ${playersOf(game)}.`,
      );
    case 'declined':
      return out.print(
        { declined: true, reason: event.reason, game },
        ({ game, reason }) =>
          `${game.id}: Declined ${kindAndRules(game)} from ${nameOf(game, 0)}. ${reasonInWords(reason)}`,
      );
    case 'moved':
      return out.print({ move: event.move, events: event.events, game }, ({ events, game }) =>
        [`${game.id}:`, ...tellAll(events, game), isMyTurn(game) ? '' : statusOf(game)]
          .join(' ')
          .trim(),
      );
    case 'left-alone': {
      const [code, why, flag] =
        event.reason === 'kind'
          ? ['other-kind', `${game.kind} is not among its kinds`, 'change --kinds']
          : [
              'house-rules',
              `its rules are not the usual ones (${houseRulesOf(game)?.name})`,
              'add --rules or --any-rules',
            ];
      const advice = `Play it with \`lawns play ${id}\`, or ${flag} if the strategy can play it.`;
      return fail('notNow', code, `Left alone, because ${why}. It still waits for you. ${advice}`);
    }
    case 'not-answered':
      return fail('notNow', event.error.code, event.error.message);
    case 'failed':
      return fail('strategy', event.error.code, event.error.message);
  }
}
