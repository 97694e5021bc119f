import { followDrag } from '../../../ui/drag.ts';
import type { Held, Place } from './intent.ts';
import type { Picker } from './picker.svelte.ts';

const EDGE_PX = 28;
const SCROLL_STEP_PX = 6;

function placeAt(x: number, y: number): Place | null {
  const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]')
    ?.dataset.place;
  return place === undefined ? null : place === 'ground' ? place : Number(place);
}

/**
 * Drags a thing with a pointer that has gone down on it. If the pointer never moves, it is a click.
 */
export function carry(down: PointerEvent, picker: Picker, thing: Held) {
  if (!picker.table.canMove) return;
  let frame = 0;

  function hover(x: number, y: number) {
    const over = placeAt(x, y);
    if (over !== picker.drag?.over) {
      const outcome = over && picker.outcomeAt(over);
      picker.refusal = outcome && 'refusal' in outcome ? outcome.refusal : null;
    }
    picker.drag = { x, y, over };
  }

  /** Scrolls the field when the pointer is near its edge, so that every animal can be reached. */
  function scrollOn() {
    const field = document.querySelector('[data-field]');
    if (!field || !picker.drag) return;
    const { x, y } = picker.drag;
    const { top, bottom } = field.getBoundingClientRect();
    const direction = y < top + EDGE_PX ? -1 : y > bottom - EDGE_PX ? 1 : 0;
    if (direction) field.scrollBy(0, direction * SCROLL_STEP_PX);
    if (direction) hover(x, y);
    frame = requestAnimationFrame(scrollOn);
  }

  followDrag(down, {
    begin() {
      picker.hold(thing);
      frame = requestAnimationFrame(scrollOn);
    },
    move: hover,
    end(isCancelled) {
      cancelAnimationFrame(frame);
      const over = picker.drag?.over;
      picker.drag = null;
      if (isCancelled) picker.hold(null);
      else if (over && picker.held) picker.put(over);
    },
  });
}
