import type * as z from 'zod';
import type { Random } from './random.ts';
import type { Refusal } from './refusal.ts';

/** Numbered from 0, the creator's. */
export type Seat = number;

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface Typed {
  type: string;
}

/** The types that one kind of game is made of. All but `state` are plain JSON. */
export interface KindTypes {
  options: unknown;
  state: unknown;
  move: Typed;
  /** A fact as the log keeps it, secrets and all. */
  event: Typed;
  /** A fact as a player or a spectator hears of it. */
  told: Typed;
  view: unknown;
  orders: unknown;
}

export interface Outcome {
  winners: Seat[];
  reason: string;
}

/** All that a seat knows. Bots and standing orders get this, and never the state. */
export interface Knowledge<K extends KindTypes = KindTypes> {
  readonly seat: Seat;
  readonly options: K['options'];
  readonly view: K['view'];
  /** The events of this kind of game that the seat has been told, in order. */
  readonly events: K['told'][];
  /** Its legal moves, in kinds that list them. */
  readonly moves: K['move'][];
}

export interface Bot<K extends KindTypes = KindTypes> {
  move(knowledge: Knowledge<K>, random: Random): K['move'];
}

/** What anyone has seen of a game, a spectator included. */
export type Observation<K extends KindTypes = KindTypes> = Pick<
  Knowledge<K>,
  'options' | 'view' | 'events'
>;

export interface Hint<Move = Typed, Detail = unknown> {
  /** Null if there is nothing to suggest now. */
  move: Move | null;
  /** Each seat's chance to win, from 0 to 1. */
  chances: number[];
  detail: Detail;
}

/** A move beside the best one that its player could have found. */
export interface Verdict<Move = Typed, Detail = unknown> {
  /** The move itself, if none was clearly better. */
  best: Move;
  /** How much worse the move was, from 0 to 1, in the kind's own measure. */
  loss: number;
  detail: Detail;
}

/** What a kind of game supplies to get hints and reviews. Like a bot, it never sees the state. */
export interface Advisor<K extends KindTypes = KindTypes, OfHint = unknown, OfVerdict = unknown> {
  /** Of the `detail` in each. */
  schemas: { hint: z.ZodType<OfHint>; verdict: z.ZodType<OfVerdict> };
  /** Whether these options allow hints between people. Against computers alone they always are. */
  allowedBy?(options: K['options']): boolean;
  /** Also asked while the seat is not awaited. */
  hint(knowledge: Knowledge<K>, random: Random): Hint<K['move'], OfHint>;
  /** Each seat's chance to win. A review asks after each move, with what a spectator has seen. */
  chances(sight: Observation<K>, random: Random): number[];
  /** Gets what the player knew before the move. Null for a move that is not worth judging. */
  judge?(
    knowledge: Knowledge<K>,
    move: K['move'],
    random: Random,
  ): Verdict<K['move'], OfVerdict> | null;
}

/**
 * What a player may change at will and in secret: a layout before play, planned shots. Orders are
 * overwritten beside the log, and act by making moves for their seat whenever it is awaited.
 */
export interface StandingOrders<K extends KindTypes> {
  /** The schema of one seat's orders, which a saved game contains. It must limit their size. */
  schema: z.ZodType<K['orders']>;
  /** The orders that are followed in this position for a seat that has given none, if any are. */
  byDefault?(state: K['state']): K['orders'] | null;
  /** The seat's orders after this move, or null if the move is no order and goes to `decide`. */
  give(
    state: K['state'],
    seat: Seat,
    move: K['move'],
    orders: K['orders'] | null,
    random: Random,
  ): K['orders'] | Refusal | null;
  /** The move that the orders call for now, if any, and what is left of them, if any. */
  follow(
    knowledge: Knowledge<K>,
    orders: K['orders'],
    random: Random,
  ): { move?: K['move']; orders: K['orders'] | null };
}

/** What is known of a kind of game without loading its rules. */
export interface About {
  kind: string;
  seats: { min: number; max: number };
  /** The computer's levels, easiest first, each with a few words. */
  levels: Record<string, string>;
}

/** One kind of game, as pure functions. The engine does the rest: see docs/architecture.md. */
export interface Rules<K extends KindTypes = KindTypes> extends Omit<About, 'levels'> {
  /** In English. */
  title: string;
  /** Raised whenever `decide` changes, since older records can then no longer be checked by it. */
  version: number;
  /** The game ends drawn at this many moves, which keeps its item under 100 kB. */
  maxMoves: number;
  schemas: {
    options: z.ZodType<K['options']>;
    /** The moves that a player may post. Orders may make others. */
    move: z.ZodType<K['move']>;
    event: z.ZodType<K['event']>;
    told: z.ZodType<K['told']>;
    view: z.ZodType<K['view']>;
  };
  /** What each refusal code of this kind's own means, for the API's documentation. */
  refusals: Record<string, { reason: Refusal['reason']; meaning: string; atSetUp?: true }>;

  /** Refuses well-formed options that cannot be played, or not with these players. */
  checkSetUp?(
    options: K['options'],
    table: { seats: number; mostSeatsHeld: number },
  ): Refusal | null;
  /** Options that a strategy must know of to play well. `nameOf` is null for the usual ones. */
  houseRules?: { names: readonly string[]; nameOf(options: K['options']): string | null };
  /** Whether a game with these options counts in nobody's record. */
  isPractice?(options: K['options']): boolean;
  /** The defaults that differ in a league with these options. */
  leagueDefaults?(options: K['options']): Partial<K['options']>;
  /** The state while seats are still being filled. */
  setUp(options: K['options'], seats: number): K['state'];
  /** The events when the last seat is taken, such as dealing cards or drawing who goes first. */
  begin?(state: K['state'], random: Random): K['event'][];
  /** The events that a move causes: at least one. It also refuses a move made out of turn. */
  decide(state: K['state'], seat: Seat, move: K['move'], random: Random): K['event'][] | Refusal;
  /** Records one fact. It never judges, so a fix to the rules cannot make an old game unreadable. */
  apply(state: K['state'], event: K['event']): K['state'];
  /** The move for which `decide` gave these events. The log keeps only the events. */
  moveOf(events: K['event'][]): K['move'];
  waitingFor(state: K['state']): Seat[];
  /**
   * Whether the seat may move before its turn, which `decide` must then allow. Only for moves whose
   * events no other seat's move could change. `state` includes the seat's own early moves. Everyone
   * learns the answer, and the seat's clock runs on for as long as it is true.
   */
  mayMoveEarly?(state: K['state'], seat: Seat): boolean;
  /** The events when a player resigns or times out and at least two others play on. */
  leave?(state: K['state'], seat: Seat, random: Random): K['event'][];
  outcome(state: K['state']): Outcome | null;
  /** Asked of a finished game. A player's highest score in each category is kept. */
  personalScore?(state: K['state'], seat: Seat): { category: string; score: number } | null;
  /** The events after the end, however it came: secrets end with the game. */
  reveal?(state: K['state']): K['event'][];

  /** Built up from allowed fields, never by copying and deleting. `orders` are the viewer's own. */
  view(state: K['state'], viewer: Viewer, orders: K['orders'] | null): K['view'];
  /** Null if the viewer does not even hear that something happened. */
  tell(event: K['event'], viewer: Viewer): K['told'] | null;
  legalMoves?(state: K['state'], seat: Seat): K['move'][];

  orders?: StandingOrders<K>;
  /** By level, weakest first. */
  bots?: Record<string, Bot<K>>;
  advisor?: Advisor<K>;
  /** A count by which to compare strategies, such as misses. `name` is a plural noun. */
  tally?: {
    name: string;
    count(state: K['state'], seat: Seat): number;
    /**
     * Asked of a finished game. A player's profile follows their mean count in each category, of
     * which there must be only a few. Null if this seat's count is not comparable with others.
     */
    category?(state: K['state'], seat: Seat): string | null;
  };
}
