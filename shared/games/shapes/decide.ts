import { at, range } from '../../engine/core/lists.ts';
import { pick, type Random } from '../../engine/core/random.ts';
import { illegal, notNow, type Refusal } from '../../engine/core/refusal.ts';
import type { Seat } from '../../engine/core/rules.ts';
import { message } from '../../messages/message.ts';
import { numbersOf } from './difficulty.ts';
import {
  COLOURS,
  figuresOnLevel,
  MOST_OFF_CENTRE,
  SHAPES,
  SIZES,
  slotName,
  SLOTS,
} from './figures.ts';
import { arrivals, bySlot } from './state.ts';
import type { Run, ShapesEvent, ShapesMove, ShapesState } from './types.ts';

const MOST_CHOICES = 3;

export function decide(
  state: ShapesState,
  seat: Seat,
  move: ShapesMove,
  random: Random,
): ShapesEvent[] | Refusal {
  const run = at(state.runs, seat);
  if (run.ended) return notNow('not-your-turn', message('shapes.refusals.runEnded'));
  if (move.type === 'hint') return whyNoHint(run) ?? [hint(state, seat, random)];

  const { slot } = move;
  const named = { number: slot, slot: slotName(slot) };
  const figures = arrivals(state, run);
  if (!figures.some((figure) => figure.slot === slot)) {
    return illegal('empty-slot', message('shapes.refusals.emptySlot', named));
  }
  if (run.choices && !run.choices.includes(slot)) {
    return illegal('ruled-out', message('shapes.refusals.ruledOut', named));
  }

  const newest = at(figures, figures.length - 1).slot;
  if (slot !== newest) {
    return [
      { type: 'missed', seat, slot, newest },
      { type: 'finished', seat },
    ];
  }
  const score = run.score + (run.choices ? 0 : 1);
  const isFull = figures.length === figuresOnLevel(run.level);
  return [{ type: 'picked', seat, slot, score }, ...(isFull ? clear(state, seat, random) : [])];
}

function clear(state: ShapesState, seat: Seat, random: Random): ShapesEvent[] {
  const { level } = at(state.runs, seat);
  const cleared: ShapesEvent = { type: 'cleared', seat, level };
  if (level === numbersOf(state.difficulty).levels) return [cleared, { type: 'finished', seat }];
  return level < state.levels.length ? [cleared] : [cleared, dealNextLevel(state, random)];
}

function whyNoHint({ hintsLeft, choices, picks }: Run): Refusal | null {
  if (choices) return notNow('hint-not-needed', message('shapes.refusals.hadHint'));
  if (hintsLeft === 0) return illegal('no-hints-left', message('shapes.refusals.noHints'));
  return picks === 0 ? notNow('hint-not-needed', message('shapes.refusals.oneFigure')) : null;
}

/** It always rules something out, so of two or three figures it leaves one or two. */
function hint(state: ShapesState, seat: Seat, random: Random): ShapesEvent {
  const figures = arrivals(state, at(state.runs, seat));
  const older = figures.slice(0, -1);
  const decoys = drawSome(Math.min(MOST_CHOICES, older.length) - 1, older, random);
  const slots = bySlot([...decoys, ...figures.slice(-1)]).map(({ slot }) => slot);
  return { type: 'hinted', seat, slots };
}

export function legalMoves(state: ShapesState, seat: Seat): ShapesMove[] {
  const run = at(state.runs, seat);
  if (run.ended) return [];
  const slots = run.choices ?? bySlot(arrivals(state, run)).map(({ slot }) => slot);
  const picks = slots.map((slot): ShapesMove => ({ type: 'pick', slot }));
  return whyNoHint(run) ? picks : [...picks, { type: 'hint' }];
}

export function moveOf(events: ShapesEvent[]): ShapesMove {
  const first = at(events, 0);
  return 'slot' in first ? { type: 'pick', slot: first.slot } : { type: 'hint' };
}

/** Some of the items, in a random order, for one draw each: the log keeps every draw. */
function drawSome<T>(count: number, items: readonly T[], random: Random): T[] {
  const left = [...items];
  return range(count).flatMap(() => left.splice(random.below(left.length), 1));
}

/** A level is dealt when the first player reaches it, since every pick rewrites the whole log. */
export function dealNextLevel({ difficulty, levels }: ShapesState, random: Random): ShapesEvent {
  const { shapes, colours, sizes } = numbersOf(difficulty);
  const offCentre = () => random.below(2 * MOST_OFF_CENTRE + 1) - MOST_OFF_CENTRE;
  const figures = drawSome(figuresOnLevel(levels.length + 1), range(SLOTS), random).map((slot) => ({
    slot,
    shape: pick(SHAPES.slice(0, shapes), random),
    colour: pick(COLOURS.slice(0, colours), random),
    size: pick(SIZES.slice(0, sizes), random),
    right: offCentre(),
    down: offCentre(),
  }));
  return { type: 'dealt', figures };
}
