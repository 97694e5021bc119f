import { range } from '../../engine/core/lists.ts';
import { pick, type Random } from '../../engine/core/random.ts';
import { numbersOf } from './difficulty.ts';
import { COLOURS, figuresOnLevel, MOST_OFF_CENTRE, SHAPES, SIZES, SLOTS } from './figures.ts';
import type { ShapesEvent, ShapesState } from './types.ts';

/** Some of the items, in a random order, for one draw each: the log keeps every draw. */
export function drawSome<T>(count: number, items: readonly T[], random: Random): T[] {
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
