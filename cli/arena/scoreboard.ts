import type { Match } from '../../shared/engine/analysis/match.ts';
import { estimate, histogram, wilsonInterval } from '../../shared/engine/analysis/statistics.ts';
import { at } from '../../shared/engine/core/lists.ts';
import type { Entrant } from './entrants.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';

interface Score {
  wins: number;
  tallies: number[];
  forfeits: number;
  firstForfeit: string | null;
}

export type TableResults = ReturnType<Scoreboard['results']>;

const MOST_BINS = 14;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 50, 100];

/** The results of the games at one table. A shared win counts as a draw. */
export class Scoreboard {
  games = 0;
  #draws = 0;
  readonly #scores: Score[];

  constructor(readonly entrants: Entrant[]) {
    this.#scores = entrants.map(() => ({ wins: 0, tallies: [], forfeits: 0, firstForfeit: null }));
  }

  add(seated: Entrant[], { game: { winners }, tallies, forfeits }: Match) {
    const scoreAt = (seat: number) => at(this.#scores, this.entrants.indexOf(at(seated, seat)));
    this.games++;
    if (winners.length === 1) scoreAt(at(winners, 0)).wins++;
    else this.#draws++;
    // A game that was cut short would flatter everyone in it.
    if (forfeits.length === 0) tallies?.forEach((count, seat) => scoreAt(seat).tallies.push(count));
    for (const { seat, refusal } of forfeits) {
      scoreAt(seat).forfeits++;
      scoreAt(seat).firstForfeit ??= inEnglish(refusal.message);
    }
  }

  results() {
    const { games } = this;
    const all = this.#scores.flatMap(({ tallies }) => tallies);
    const width = BIN_WIDTHS.find((each) => histogram(all, each).length <= MOST_BINS) ?? 1000;
    const contestants = this.#scores.map(({ tallies, ...score }, index) => ({
      name: at(this.entrants, index).name,
      ...score,
      winRate: score.wins / games,
      interval: wilsonInterval(score.wins, games),
      tally: tallies.length > 0 ? { ...estimate(tallies), bins: histogram(tallies, width) } : null,
    }));
    return { games, draws: this.#draws, contestants };
  }
}
