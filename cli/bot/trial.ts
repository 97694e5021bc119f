import type { Question } from '../../shared/bot-kit/runner.ts';
import { waitingFor, type Holder } from '../../shared/engine/core/game.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import { play } from '../../shared/engine/core/play.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { accepted, Refusal } from '../../shared/engine/core/refusal.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { knowledgeOf } from '../../shared/engine/core/visibility.ts';
import { DEFAULT_KIND, isKind, kinds, loadRules } from '../../shared/games/kinds.ts';
import { hasCode } from '../errors.ts';
import type { Answer } from './protocol.ts';

type Ask = (question: Question) => Promise<Answer>;

/** Finds out which kinds a strategy plays, by asking it for the first move of a made-up game. */
export class Trials {
  readonly #passed = new Map<string, boolean>();

  constructor(readonly ask: Ask) {}

  /** One that passes no trial may need a real game, and is taken to play the main kind. */
  async plays(kind: string): Promise<boolean> {
    if (await this.#passes(kind)) return true;
    if (kind !== DEFAULT_KIND) return false;
    for (const other of kinds) if (other !== kind && (await this.#passes(other))) return false;
    return true;
  }

  async #passes(kind: string): Promise<boolean> {
    if (!isKind(kind)) return false;
    try {
      const passed = this.#passed.get(kind) ?? (await makesFirstMove(this.ask, kind));
      this.#passed.set(kind, passed);
      return passed;
    } catch (error) {
      if (!hasCode(error, 'strategy-crashed', 'strategy-nonsense', 'strategy-timeout')) throw error;
      // A busy computer can make it late, so it gets another trial at the next challenge.
      if (!hasCode(error, 'strategy-timeout')) this.#passed.set(kind, false);
      return false;
    }
  }
}

async function makesFirstMove(ask: Ask, kind: string): Promise<boolean> {
  const rules = await loadRules(kind);
  const moveContext = { now: 0, random: seeded(1) };
  const holders = range(Math.min(Math.max(rules.seats.min, 2), rules.seats.max)).map(
    (seat): Holder => ({ type: 'person', id: `seat-${seat}`, name: `Seat ${seat}` }),
  );
  const request = { id: 'trial', options: rules.schemas.options.parse({}), holders, clock: null };
  const game = accepted(createGame(rules, request, moveContext));
  const seat = at(waitingFor(game), 0);
  const answer = await ask({ game: game.id, kind, ...knowledgeOf(game, seat), deadline: null });
  const { data: move } = rules.schemas.move.safeParse(answer);
  return move !== undefined && !(play(game, seat, move, moveContext) instanceof Refusal);
}
