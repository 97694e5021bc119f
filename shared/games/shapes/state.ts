import { at, range } from '../../engine/core/lists.ts';
import type { Outcome, Seat } from '../../engine/core/rules.ts';
import { numbersOf } from './difficulty.ts';
import type { Figure, Run, ShapesEvent, ShapesOptions, ShapesState } from './types.ts';

export function setUp({ difficulty }: ShapesOptions, seats: number): ShapesState {
  const run: Run = {
    level: 1,
    picks: 0,
    score: 0,
    hintsLeft: numbersOf(difficulty).hints,
    choices: null,
    miss: null,
    completed: false,
    ended: false,
    withdrawn: false,
  };
  return { difficulty, levels: [], runs: range(seats).map(() => run), revealed: false };
}

export function apply(state: ShapesState, event: ShapesEvent): ShapesState {
  if (event.type === 'dealt') return { ...state, levels: [...state.levels, event.figures] };
  if (event.type === 'revealed') {
    return { ...state, runs: state.runs.map((run) => ({ ...run, ended: true })), revealed: true };
  }
  const run = at(state.runs, event.seat);
  const change = changeOf(run, event, numbersOf(state.difficulty).levels);
  return { ...state, runs: state.runs.with(event.seat, { ...run, ...change }) };
}

function changeOf(
  run: Run,
  event: Extract<ShapesEvent, { seat: Seat }>,
  lastLevel: number,
): Partial<Run> {
  switch (event.type) {
    case 'picked':
      return { picks: run.picks + 1, score: event.score, choices: null };
    case 'hinted':
      return { hintsLeft: run.hintsLeft - 1, choices: event.slots };
    case 'missed':
      return { miss: { slot: event.slot, newest: event.newest }, choices: null };
    case 'cleared':
      return event.level < lastLevel ? { level: event.level + 1, picks: 0 } : { completed: true };
    case 'finished':
      return { ended: true };
    case 'withdrew':
      return { ended: true, withdrawn: true };
  }
}

/** What is on a run's field, in the order of arrival, which is the game's secret. */
export const arrivals = ({ levels }: ShapesState, { level, picks }: Run): Figure[] =>
  levels[level - 1]?.slice(0, picks + 1) ?? [];

export const bySlot = (figures: Figure[]) => figures.toSorted((a, b) => a.slot - b.slot);

export const waitingFor = ({ levels, runs }: ShapesState): Seat[] =>
  levels.length === 0 ? [] : runs.flatMap(({ ended }, seat) => (ended ? [] : [seat]));

export function outcome({ runs }: ShapesState): Outcome | null {
  if (!runs.every(({ ended }) => ended)) return null;
  if (runs.length === 1) {
    return at(runs, 0).completed
      ? { winners: [0], reason: 'all-cleared' }
      : { winners: [], reason: 'wrong-pick' };
  }
  const scores = runs.map(({ score, withdrawn }) => (withdrawn ? -1 : score));
  const highest = Math.max(0, ...scores);
  const winners = range(runs.length).filter((seat) => scores[seat] === highest);
  return { winners, reason: 'highest-score' };
}
