/** A finger wobbles a little in a tap. */
const DRAG_BEGINS_PX = 6;

interface Drag {
  begin(): void;
  /** The pointer's place in the window. */
  move(x: number, y: number): void;
  /** The browser cancels a touch that it takes for scrolling. */
  end(isCancelled: boolean): void;
}

/** Follows a pointer that has gone down. If it never moves, it is left to become a click. */
export function followDrag(down: PointerEvent, drag: Drag) {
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
    drag.move(clientX, clientY);
  }

  function finish({ type, pointerId }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (!hasBegun) return;
    drag.end(type === 'pointercancel');
    swallowClick();
  }

  addEventListener('pointermove', move, listening);
  addEventListener('pointerup', finish, listening);
  addEventListener('pointercancel', finish, listening);
}

/** A drag that ends where it began is followed by a click, which would count as a tap. */
function swallowClick() {
  const waiting = new AbortController();
  const options = { capture: true, once: true, signal: waiting.signal };
  addEventListener('click', (click) => click.stopPropagation(), options);
  addEventListener('pointerdown', () => waiting.abort(), options);
  addEventListener('keydown', () => waiting.abort(), options);
}
