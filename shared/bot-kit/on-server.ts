import type { Client } from '../api/client/index.ts';
import { seeded } from '../engine/core/random.ts';
import { houseRuleNames, type Kind } from '../games/kinds.ts';
import { quote } from '../text/quote.ts';
import type { Bot, Knowledge } from './match.ts';
import { Runner, StrategyFailure, type BotEvent, type Question } from './runner.ts';
import type { Terms } from './terms.ts';

export interface ServerOptions extends Terms {
  /** Signed in as the player whose games the bot plays. */
  client: Client;
  /** Accepts the challenges that suit these terms, and declines the rest with a reason. */
  accept?: boolean;
  /** Plays what is waiting, and returns. */
  once?: boolean;
  /** Stops the bot, which then returns. */
  signal?: AbortSignal;
  /** By default, failures and games that are left alone go to `console.error`. */
  onEvent?: (event: BotEvent) => void;
}

/**
 * Plays a player's games of one kind on a server, with a bot that `playMatch` takes too. It never
 * resigns. With `once`, `stuck` has the ids of the games in which the bot failed.
 */
export async function playOnServer<K extends Kind>(
  kind: K,
  bot: Bot<K>,
  { client, accept = false, once, signal, onEvent = warn, ...terms }: ServerOptions,
): Promise<{ stuck: string[] }> {
  await checkHouseRules(kind, terms);
  const random = seeded(Math.floor(Math.random() * 2 ** 32));
  async function ask({ game, kind, ...knowledge }: Question) {
    try {
      return await bot.move(knowledge as Knowledge<K>, random);
    } catch (cause) {
      throw new StrategyFailure('strategy-crashed', `The bot threw ${String(cause)}`, { cause });
    }
  }
  const plays = (other: string) => Promise.resolve(other === kind);
  const settings = { terms, answers: accept, signal, onEvent };
  const runner = new Runner(client, { ask, plays, onlyKinds: [kind] }, settings);
  try {
    // A wrong address or token fails here, where later it would count as an outage.
    const me = await client.me({ signal });
    if (accept && me.bot) await runner.announce([kind]);
    return await (once ? runner.playWhatWaits() : runner.keepPlaying());
  } catch (error) {
    if (signal?.aborted) return { stuck: [] };
    throw error;
  }
}

async function checkHouseRules(kind: Kind, { houseRules = [] }: Terms) {
  const known = await houseRuleNames([kind]);
  const unknown = houseRules === 'any' ? undefined : houseRules.find((one) => !known.includes(one));
  if (unknown !== undefined) throw new RangeError(`${kind} has no house rules ${quote(unknown)}.`);
}

function warn(event: BotEvent): void {
  if ('error' in event) console.error('game' in event ? event.game.id : 'Outage', event.error);
  if (event.type === 'left-alone') {
    console.error(event.game.id, `Left alone, because the bot does not know its ${event.reason}.`);
  }
}
