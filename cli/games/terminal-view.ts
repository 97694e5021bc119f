import type { Command } from 'commander';
import type { Game, GameEvent, Move } from '../../shared/api/game.ts';
import type { LifeEvent } from '../../shared/engine/core/position.ts';
import type { Kind } from '../../shared/games/kinds.ts';
import type { CommandGroups } from '../command.ts';
import type { Screen } from '../terminal/output.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Rules other than a kind's usual ones, which a player or a strategy may not expect. */
export interface HouseRules {
  /** A few words, for a list of games. */
  name: string;
  description: string;
}

/** A command's flags for the kind of game and its options. A kind may add its own. */
export interface RuleFlags {
  kind?: string;
  option?: Record<string, unknown>;
}

/** How one kind of game looks in a terminal. Seats, turns and listed moves are not its concern. */
export interface TerminalView<K extends Kind = Kind> {
  /** What the clock gives time for, if not "a turn". */
  clockCovers?(game: Game<K>): string;
  /** Flags for setting a game up, and the options that they stand for. */
  ruleFlags?: { addTo(command: Command): void; read(flags: RuleFlags): Record<string, unknown> };
  /** Null under the usual rules. */
  houseRules?(options: Game<K>['options']): HouseRules | null;
  /** What to say after whose turn it is. */
  progress?(game: Game<K>): string | null;
  /** How many events it takes to tell the latest turns, if that may be more than a few. */
  recentEvents?(game: Game<K>): number;
  /** The board, from `game.view`. */
  draw(game: Game<K>, screen: Screen): string;
  /** One sentence, or null if the event is not worth one. */
  tell(event: Exclude<GameEvent<K>, LifeEvent>, game: Game<K>): string | null;
  /** One line for a move's events, or null if the first event's sentence will do. */
  tellMove?(events: GameEvent<K>[], game: Game<K>): string | null;
  /** A line of the numbered list of legal moves. */
  nameMove?(move: Move<K>, game: Game<K>): string;
  /**
   * For a kind with too many moves to list, all of which can be typed in words. Of the moves with
   * one group, only the first is listed.
   */
  groupOf?(move: Move<K>): string;
  /** What a player can type now, beside a listed move's number and JSON. */
  hint?(game: Game<K>): string;
  /** The move that such a line means. Throws a `CliError` if there is none. */
  readMove?(line: string, game: Game<K>, terminal: Terminal): Promise<Move<K>>;
  /** Commands for this kind alone. They draw games through the list of kinds, so they load after it. */
  loadCommands?(): Promise<CommandGroups>;
}
