import type { Component } from 'svelte';
import type { Game, GameEvent, Move } from '../../shared/api/client/index.ts';
import type { About, Verdict } from '../../shared/engine/core/rules.ts';
import type { Kind } from '../../shared/games/kinds.ts';
import type { Key, Message } from '../../shared/messages/message.ts';
import type { Transport, Write } from '../play/transport.ts';
import type { Sound } from '../ui/sound.svelte.ts';

type OptionsOf<K extends Kind> = Partial<Game<K>['options']>;

type Loader<C> = () => Promise<{ default: C }>;

export interface Narration {
  /** A sentence, for the log and for screen readers. */
  text: string;
  sound?: Sound;
  /** How long it is left on show before the next event is played. */
  pauseMs?: number;
}

export interface LogLine {
  number: number;
  text: string;
}

/** What a board is given. It is made afresh whenever the game is seen from another seat. */
export interface TableModel<K extends Kind = Kind> {
  /** The game as the server last sent it. It already includes the `pending` events. */
  readonly game: Game<K>;
  /** The events that have been played out, and those still to be. */
  readonly shown: GameEvent<K>[];
  readonly pending: GameEvent<K>[];
  readonly log: LogLine[];
  /** This seat is awaited, and nothing is being sent or played out. */
  readonly canMove: boolean;
  readonly busy: boolean;
  /** For reads. A replay has none. */
  readonly transport?: Transport;
  /** Both resolve to whether the change was saved. The screen explains a failure. */
  move(move: Move<K>): Promise<boolean>;
  write(write: Write): Promise<boolean>;
  /** Shows and announces a remark, until something else happens. */
  say(text: string): void;
  /** Shows the pending events at once. A replay has none. */
  skip?: () => void;
  /** Set in a replay, where nothing can be moved. `verdict` is on the move last shown. */
  readonly replay?: { verdict?: Verdict<Move<K>> };
}

/** The default export of `web/games/<kind>/index.ts`. */
export interface KindPage<K extends Kind = Kind> {
  /** It is laid in a size container, so it can fit itself to the window with `cqw` and `cqh`. */
  Board: Component<{ table: TableModel<K> }>;
  /** Whether a device that is passed around must hide the board between players. */
  hasSecrets: boolean | ((game: Game<K>) => boolean);
  /** Null for an event that is not worth a line, or is not known. */
  narrate(event: GameEvent<K>, game: Game<K>): Narration | null;
  /** A review's sentence for a move whose events `narrate` passes over. */
  narrateInReview?(event: GameEvent<K>, game: Game<K>): string | null;
  /** How many new events are played out one by one, where the usual dozen is too few. */
  longestRun?(game: Game<K>): number | null;
  /** How many events the player has surely seen, on whichever device. The rest are played out. */
  seenAnywhere?(game: Game<K>, events: GameEvent<K>[]): number | undefined;
  /** What this seat must do now, where that says more than "Your turn". */
  headline?(game: Game<K>): string | null;
  /** These events in a sentence or two, for a player who was away. */
  recap?(events: GameEvent<K>[], game: Game<K>): string | null;
  /** How a game was decided, for the `ending.reason`s of this kind. */
  ending?(game: Game<K>): string | null;
  /**
   * A move in a few words that stand alone after a colon, as in "Better: B7". `game` is
   * as it stood before the move. Every kind whose rules have an advisor gives this, and so gets the
   * Hint button. A board may also draw the hint: see `hintOn` in web/play/advice/hint.svelte.ts.
   */
  nameMove?(move: Move<K>, game: Game<K>): string;
  /** Whether the game is in a phase for which the advisor has nothing to say. */
  isHintless?(game: Game<K>): boolean;
  /** Whether the rules allow hints between people here, even without the `hints` option. */
  allowsHints?(game: Game<K>): boolean;
  /** A sentence, while the board shows something that a saved file would leave out. */
  whyNotSave?(game: Game<K>): string | null;
}

/** The default export of `web/games/<kind>/set-up.ts`: what the screens that start a game need. */
export interface KindSetUp<K extends Kind = Kind> {
  /** The key of one sentence, for the list of games. */
  blurb: Key;
  Art: Component;
  /** Whether one person may hold several seats. */
  sharedDevice: boolean;
  /** Says whether these options need one person in every seat. */
  isSolitary?(options: OptionsOf<K>): boolean;
  /** Why no game can be played with these options, if that is known without asking the server. */
  whyNot?(options: OptionsOf<K>): Message | null;
  /**
   * The form for the game's options. It starts from `{}`, which the server takes as defaults. A
   * league's form leaves out who goes first, and whatever makes a game practice.
   */
  Options?: Component<
    { options: OptionsOf<K>; seats: number; isLeague?: boolean },
    object,
    'options'
  >;
  /** For the chart on a profile, if the rules have a `tally` with categories. */
  tally?: {
    /** It is given the kind's `title`. */
    title: Key;
    about: Key;
    nameOf(category: string): string;
    /** By category, the mean count of each of the computer's levels. */
    ofLevels: Partial<Record<string, Record<string, number>>>;
  };
}

/** What is known of a kind of game before it is loaded. */
export interface KindEntry<K extends Kind = Kind> extends About {
  /** What the clock's time is for: a key of `play.terms.clock` and of `home.clock.timeFor`. */
  clockCovers?(options: OptionsOf<K>): 'turn' | 'run';
  /** Options that one tick turns on where a game is started without its form. */
  offer?: {
    label: Key;
    /** One word, which marks such a game in a list. */
    mark: Key;
    options: OptionsOf<K>;
  };
  /** Loads a few sentences on how a game differs from the usual one. Null if it does not. */
  houseRules?(options: OptionsOf<K>): Loader<Component<{ options: OptionsOf<K> }>> | null;
  load(): Promise<{ default: KindPage<K> }>;
  loadSetUp(): Promise<{ default: KindSetUp<K> }>;
  /** Opened from a game, the rules are given its options. */
  loadRules: Loader<Component<{ options?: OptionsOf<K> }> | Component>;
}
