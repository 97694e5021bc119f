import type * as z from 'zod';
import { quote } from '../../messages/english.ts';
import { explainIssues } from '../../messages/schema-errors.ts';
import { isLifeEvent, type LifeEvent, type Step } from '../core/position.ts';
import { illegal, Refusal } from '../core/refusal.ts';
import type { Rules, Typed } from '../core/rules.ts';
import { gameRecord, lifeEvent, RECORD_FORMAT, RECORD_VERSION, type GameRecord } from './schema.ts';

const REASON = /^[a-z-]{1,40}$/;
const MOST_VALUES_IN_A_PIECE = 10_000;

/** `place` is a path into the record's JSON. */
export const damaged = (place: string, why: string) =>
  illegal('bad-record', `The record is damaged at ${place}. ${why}`, { place });

export function damagedStep(steps: readonly Step[], index: number, why: string): Refusal {
  const move = steps.slice(0, index + 1).filter(({ seat }) => seat !== undefined).length;
  const near = `${steps[index]?.seat === undefined ? 'after ' : ''}move ${move}`;
  const place = `steps[${index}]`;
  const detail = `The record is damaged at ${place} (${move > 0 ? near : 'before move 1'}). ${why}`;
  return illegal('bad-record', detail, { place, step: index });
}

export const tooNew = (what: string) =>
  illegal('newer-record', `This record ${what} than this version knows. Open it in a later one.`);

/** The part of the form that every kind of game shares. */
export function parseRecord(json: unknown): GameRecord | Refusal {
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== RECORD_FORMAT) {
    const detail = `This is not the record of a game: its "format" is not "${RECORD_FORMAT}".`;
    return illegal('bad-record', detail, { place: 'format' });
  }
  if (typeof version === 'number' && version > RECORD_VERSION) return tooNew('has a newer format');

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
  if (hasTooManyValues(piece)) return damaged(place ?? 'options', 'It is far too large.');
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
export function parseStep(rules: Rules, step: Step, seats: number): Step | string {
  if (step.seat !== undefined && step.seat >= seats) return `There is no seat ${step.seat}.`;
  if (step.early && !(rules.mayMoveEarly && step.seat !== undefined)) return 'It cannot be early.';
  if (step.events.length === 0) return 'It has no events.';

  const events: Typed[] = [];
  for (const event of step.events) {
    const schema: z.ZodType<Typed> = isLifeEvent(event) ? lifeEvent : rules.schemas.event;
    const { data, error } = schema.safeParse(event);
    const subject = `In the event ${quote(event.type)}`;
    if (!data && error.issues.some(({ path }) => path[0] === 'type')) {
      return `${rules.title} has no event called ${quote(event.type)}.`;
    }
    if (!data) return `${subject}, ${explainIssues(error, event, 'it')}`;
    const fault = isLifeEvent(data) && faultIn(data, seats);
    if (fault) return `${subject}, ${fault}.`;
    events.push(data);
  }
  return { ...step, events };
}

function faultIn(event: LifeEvent, seats: number): string | null {
  if ('reason' in event && !REASON.test(event.reason)) return 'the reason is not a known one';
  const named = 'winners' in event ? event.winners : 'seat' in event ? [event.seat] : [];
  const isAtTable = named.length <= seats && named.every((seat) => seat < seats);
  return isAtTable ? null : 'a seat is not at the table';
}
