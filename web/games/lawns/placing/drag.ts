import { cellAt, isOnYard, SIZE, type Cell } from '../../../../shared/games/lawns/cell.ts';

/** A finger wobbles a little in a tap. */
const DRAG_BEGINS_PX = 6;

interface Drag {
  begin(): void;
  over(cell: Cell): void;
  end(): void;
}

/** Follows a pointer that has gone down. If it never moves, it is left to become a click. */
export function followDrag(down: PointerEvent, cells: Element, drag: Drag) {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  let hasBegun = false;

  function move({ clientX, clientY, pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    if (!hasBegun) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_BEGINS_PX) return;
      hasBegun = true;
      drag.begin();
    }
    const { left, top, width, height } = cells.getBoundingClientRect();
    const point = {
      column: Math.floor(((clientX - left) / width) * SIZE),
      row: Math.floor(((clientY - top) / height) * SIZE),
    };
    if (isOnYard(point)) drag.over(cellAt(point));
  }

  function finish({ pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (!hasBegun) return;
    drag.end();
    // A drag that ends where it began is followed by a click, which would count as a tap.
    const swallow = (click: Event) => click.stopPropagation();
    const later = new AbortController();
    addEventListener('click', swallow, { capture: true, once: true, signal: later.signal });
    addEventListener('pointerdown', () => later.abort(), { capture: true, signal: later.signal });
    addEventListener('keydown', () => later.abort(), { capture: true, signal: later.signal });
  }

  const { signal } = listening;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', finish, { signal });
  addEventListener('pointercancel', finish, { signal });
}
