import type * as z from 'zod';
import { message, titleOf, type Message, type Param } from '../../messages/message.ts';
import { explainIssues } from '../../messages/schema-errors.ts';
import { quote } from '../../text/quote.ts';
import { isLifeEvent, type LifeEvent, type Step } from '../core/position.ts';
import { illegal, Refusal } from '../core/refusal.ts';
import type { Rules, Typed } from '../core/rules.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './format.ts';
import { gameRecord, lifeEvent, type GameRecord } from './schema.ts';

const REASON = /^[a-z-]{1,40}$/;
const MOST_VALUES_IN_A_PIECE = 10_000;

/** `place` is a path into the record's JSON. */
export const damaged = (place: string, why: Param) =>
  illegal('bad-record', message('records.technical.damaged', { place, why }), { place });

export function damagedStep(steps: readonly Step[], index: number, why: Param): Refusal {
  const move = steps.slice(0, index + 1).filter(({ seat }) => seat !== undefined).length;

  const place = `steps[${index}]`;
  const when = move === 0 ? 'AtStart' : steps[index]?.seat === undefined ? 'AfterMove' : 'AtMove';
  const explanation = message(`records.technical.damaged${when}`, { place, move, why });
  return illegal('bad-record', explanation, { place, step: index });
}

const tooNew = (why: Message) => illegal('newer-record', why);

export const newerRules = ({ version }: Rules, { kind, rulesVersion }: GameRecord) =>
  rulesVersion > version
    ? tooNew(message('records.file.newerRules', { title: titleOf(kind) }))
    : null;

/** The part of the form that every kind of game shares. */
export function parseRecord(json: unknown): GameRecord | Refusal {
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== RECORD_FORMAT) {
    return illegal('bad-record', message('records.file.otherFormat', { format: RECORD_FORMAT }), {
      place: 'format',
    });
  }
  if (typeof version === 'number' && version > RECORD_VERSION)
    return tooNew(message('records.file.newerFormat'));

  // Piece by piece, since a schema lists every fault that it finds, and a file can have a million.
  const { seats, steps, ...rest } = json as Record<string, unknown>;
  const emptied = (list: unknown) => (Array.isArray(list) ? [] : list);
  const bare = { ...rest, seats: emptied(seats), steps: emptied(steps) };
  const head = parsePiece(gameRecord, bare);
  if (head instanceof Refusal) return head;
  const parsedSeats = parseList(gameRecord.shape.seats.element, seats as unknown[], 'seats');
  if (parsedSeats instanceof Refusal) return parsedSeats;
  const parsedSteps = parseList(gameRecord.shape.steps.element, steps as unknown[], 'steps');
  if (parsedSteps instanceof Refusal) return parsedSteps;
  return { ...head, seats: parsedSeats, steps: parsedSteps };
}

function parseList<T>(schema: z.ZodType<T>, pieces: unknown[], name: string): T[] | Refusal {
  const parsed: T[] = [];
  for (const [index, given] of pieces.entries()) {
    const piece = parsePiece(schema, given, `${name}[${index}]`);
    if (piece instanceof Refusal) return piece;
    parsed.push(piece);
  }
  return parsed;
}

function parsePiece<T>(schema: z.ZodType<T>, piece: unknown, place?: string): T | Refusal {
  if (hasTooManyValues(piece))
    return damaged(place ?? 'options', message('records.technical.tooLarge'));
  const { data, error } = schema.safeParse(piece);
  if (!error) return data;
  return damaged(place ?? String(error.issues[0]?.path[0]), explainIssues(error, piece, 'It'));
}

function hasTooManyValues(piece: unknown): boolean {
  const values = [piece];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const inner: unknown[] = Object.values(value);
    if (values.length + inner.length > MOST_VALUES_IN_A_PIECE) return true;
    values.push(...inner);
  }
  return false;
}

/** The step with nothing in it but what the rules know, or what is wrong with its form. */
export function parseStep(rules: Rules, step: Step, seats: number): Step | Message {
  if (step.seat !== undefined && step.seat >= seats)
    return message('records.technical.noSuchSeat', { seat: step.seat });
  if (step.early && !(rules.mayMoveEarly && step.seat !== undefined))
    return message('records.technical.notEarly');
  if (step.events.length === 0) return message('records.technical.noEvents');

  const events: Typed[] = [];
  for (const event of step.events) {
    const schema: z.ZodType<Typed> = isLifeEvent(event) ? lifeEvent : rules.schemas.event;
    const { data, error } = schema.safeParse(event);
    const type = quote(event.type);
    if (!data && error.issues.some(({ path }) => path[0] === 'type')) {
      return message('records.technical.noSuchEvent', { title: rules.title, type });
    }
    if (!data)
      return message('records.technical.badEvent', {
        type,
        faults: explainIssues(error, event, 'it'),
      });
    const fault = isLifeEvent(data) && faultIn(data, seats);
    if (fault) return fault;
    events.push(data);
  }
  return { ...step, events };
}

function faultIn(event: LifeEvent, seats: number): Message | null {
  const type = quote(event.type);
  if ('reason' in event && !REASON.test(event.reason))
    return message('records.technical.unknownReason', { type });
  const named = 'winners' in event ? event.winners : 'seat' in event ? [event.seat] : [];
  const isAtTable = named.length <= seats && named.every((seat) => seat < seats);
  return isAtTable ? null : message('records.technical.notAtTable', { type });
}
