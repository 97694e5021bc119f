import type { Game } from '../../engine/core/game.ts';
import type { Random } from '../../engine/core/random.ts';
import type { KindTypes, Knowledge, Viewer } from '../../engine/core/rules.ts';

/** What the suite needs of a kind: `<kind>/testing/conformance.ts` exports it as `conformance`. */
export interface Conformance<K extends KindTypes = KindTypes> {
  /** As a player would send them. Each set is played at every number of seats that it allows. */
  options: unknown[];
  /** How many games for each set and number of seats. Players leave every second one. */
  games: number;
  /** The move to play. Left out, it is drawn evenly from the listed ones. */
  pick?(knowledge: Knowledge<K>, random: Random): K['move'];
  /** A standing order, which any seat may give at any time. One is given now and then. */
  order?(knowledge: Knowledge<K>, random: Random): K['move'];
  /**
   * Well-formed moves that this awaited seat must be refused. Where moves are listed, the suite
   * also tries those that were listed at other times.
   */
  wrongMoves?(knowledge: Knowledge<K>, random: Random): K['move'][];
  /**
   * The unfinished game with facts changed that the viewer cannot see, in its state and in its
   * log. `withEvents` makes one from changed events. Null in a kind that has no secrets.
   */
  twin: ((game: Game & { state: K['state'] }, viewer: Viewer, random: Random) => Game) | null;
}
