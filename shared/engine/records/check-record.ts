import { LIMITS } from '../../limits.ts';
import { isMessage, message, type Message } from '../../messages/message.ts';
import { explainIssues } from '../../messages/schema-errors.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { quote } from '../../text/quote.ts';
import { openGame, withSeat, type Game, type Holder } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { isOver, type Step } from '../core/position.ts';
import { Refusal } from '../core/refusal.ts';
import type { Rules, Seat } from '../core/rules.ts';
import { isPlayable } from './check-playable.ts';
import { difference } from './difference.ts';
import { damaged, damagedStep, newerRules, parseRecord, parseStep } from './parse-record.ts';
import { withSteps } from './replay.ts';
import type { GameRecord } from './schema.ts';
import { verifyStep } from './verify-step.ts';

/** The most steps that are not moves, such as joining and leaving. No real game comes near it. */
const MOST_OWN_STEPS = 1000;

const label = lineOfText(LIMITS.nameLength);

/**
 * The game that a record describes, or the reason and the place where it is damaged. Each step is
 * decided again and compared; under older rules, only its form can be checked. Never throws.
 */
export function checkRecord(rules: Rules, json: unknown): Game | Refusal {
  const record = parseRecord(json);
  if (record instanceof Refusal) return record;
  const start = startOf(rules, record);
  const game = start instanceof Refusal ? start : withLog(start, record.steps);
  return game instanceof Refusal ? game : withOrders(game, record);
}

function startOf(rules: Rules, record: GameRecord): Game | Refusal {
  const { kind, rulesVersion, practice, seats } = record;
  const { title } = rules;
  if (kind !== rules.kind)
    return damaged('kind', message('records.technical.otherKind', { kind: quote(kind), title }));
  const tooNew = newerRules(rules, record);
  if (tooNew) return tooNew;
  if (seats.length < rules.seats.min || seats.length > rules.seats.max) {
    return damaged(
      'seats',
      message('records.technical.playerCount', { title, count: seats.length }),
    );
  }
  const { data: options, error } = rules.schemas.options.safeParse(record.options);
  if (error) return damaged('options', explainIssues(error, record.options, 'The value'));
  // A record does not say who held several seats, so the options pass if either extreme allows
  // them.
  const [apart, together] = [1, seats.length].map((mostSeatsHeld) =>
    rules.checkSetUp?.(options, { seats: seats.length, mostSeatsHeld }),
  );
  if (apart && together) return damaged('options', together.message);

  const createdAt = Date.parse(record.createdAt);
  return openGame(rules, {
    id: 'record',
    kind,
    rulesVersion,
    options,
    clock: null,
    practice,
    createdAt,
    movedAt: createdAt,
    invite: null,
    seats: seats.map((data, seat) => ({
      holder: holderOf(data, seat),
      deadline: null,
      orders: null,
    })),
    log: [],
  });
}

/** Names change nothing in a game, so one that could not be shown is replaced, not refused. */
function holderOf({ type, name, level }: GameRecord['seats'][number], seat: number): Holder {
  if (type === 'empty') return { type: 'invite' };
  if (type === 'bot') return { type, level: label.safeParse(level).data ?? 'unknown' };
  return { type, id: `seat-${seat}`, name: label.safeParse(name).data ?? `Seat ${seat}` };
}

function withLog(start: Game, steps: Step[]): Game | Refusal {
  const { rules } = start;
  if (steps.length > rules.maxMoves + MOST_OWN_STEPS) {
    return damaged(
      'steps',
      message('records.technical.tooManyMoves', { title: rules.title, most: rules.maxMoves }),
    );
  }
  let game = start;
  for (const index of steps.keys()) {
    const next = checkStep(game, steps, index);
    if (isMessage(next)) return damagedStep(steps, index, next);
    game = next;
  }
  if (game.log.length > steps.length) {
    return damagedStep(steps, steps.length, message('records.technical.noEnding'));
  }
  if (game.rulesVersion === rules.version || isPlayable(game)) return game;
  return damaged('steps', message('records.technical.unplayable'));
}

function checkStep(game: Game, steps: Step[], index: number): Game | Message {
  const found = at(steps, index);
  const step = parseStep(game.rules, found, game.seats.length);
  if (isMessage(step)) return step;
  // The step that decides a game brings its ending with it.
  const isTaken = index < game.log.length;
  if (!isTaken && isOver(game)) return message('records.technical.alreadyOver');
  try {
    if (game.rulesVersion < game.rules.version) return withSteps(game, [step]);
    const next = isTaken ? game : verifyStep(game, steps);
    return isMessage(next) ? next : (difference(next.log[index], found) ?? next);
  } catch {
    // Rules trust their input, and `scripted` throws at a draw that is missing or too high.
    return message('records.technical.doesNotFit');
  }
}

function withOrders(start: Game, { seats }: GameRecord): Game | Refusal {
  let game = start;
  for (const [seat, { orders = null }] of seats.entries()) {
    if (orders === null) continue;
    const next = checkOrders(game, seat, orders);
    if (isMessage(next)) return damaged(`seats[${seat}]`, next);
    game = next;
  }
  return game;
}

function checkOrders(game: Game, seat: Seat, found: unknown): Game | Message {
  const schema = game.rules.orders?.schema;
  if (!schema || isOver(game)) return message('records.technical.takesNoOrders');
  const { data: orders, error } = schema.safeParse(found);
  if (error)
    return message('records.technical.badOrders', {
      faults: explainIssues(error, found, 'the whole'),
    });
  const next = withSeat(game, seat, { orders });
  return isPlayable(next) ? next : message('records.technical.ordersUnplayable');
}
