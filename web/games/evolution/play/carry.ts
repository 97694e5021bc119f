import type { Held, Place } from './intent.ts';
import type { Picker } from './picker.svelte.ts';

/** A finger wobbles a little in a tap. */
const DRAG_BEGINS_PX = 8;
const EDGE_PX = 28;
const SCROLL_STEP_PX = 6;

function placeAt(x: number, y: number): Place | null {
  const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]')
    ?.dataset.place;
  return place === undefined ? null : place === 'ground' ? place : Number(place);
}

/** Carries a thing with a pointer that has gone down on it. If that never moves, it is a click. */
export function carry(down: PointerEvent, picker: Picker, thing: Held) {
  if (!down.isPrimary || down.button !== 0 || !picker.table.canMove) return;
  const listening = new AbortController();
  const { signal } = listening;

  function hover(x: number, y: number) {
    const over = placeAt(x, y);
    if (over !== picker.drag?.over) {
      const outcome = over && picker.outcomeAt(over);
      picker.refusal = outcome && 'refusal' in outcome ? outcome.refusal : '';
    }
    picker.drag = { x, y, over };
  }

  /** Near its edge, a field that does not fit brings the rest of the animals into reach. */
  function scrollOn() {
    const field = document.querySelector('[data-field]');
    if (signal.aborted || !field || !picker.drag) return;
    const { x, y } = picker.drag;
    const { top, bottom } = field.getBoundingClientRect();
    const direction = y < top + EDGE_PX ? -1 : y > bottom - EDGE_PX ? 1 : 0;
    if (direction) field.scrollBy(0, direction * SCROLL_STEP_PX);
    if (direction) hover(x, y);
    requestAnimationFrame(scrollOn);
  }

  function move({ clientX: x, clientY: y, pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    if (!picker.drag) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < DRAG_BEGINS_PX) return;
      picker.hold(thing);
      requestAnimationFrame(scrollOn);
    }
    hover(x, y);
  }

  function finish({ type, pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    const { drag } = picker;
    picker.drag = null;
    if (!drag || !picker.held) return;
    // The browser cancels a touch that it takes for scrolling.
    if (type === 'pointercancel') return picker.hold(null);
    swallowClick();
    if (drag.over) picker.put(drag.over);
  }

  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', finish, { signal });
  addEventListener('pointercancel', finish, { signal });
}

/** A drag that ends where it began is followed at once by a click, which would let go. */
function swallowClick() {
  const swallow = (click: Event) => click.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
