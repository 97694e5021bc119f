const DRAG_AFTER_PX = 6;
const EDGE_PX = 22;
const EDGE_PX_PER_MS = 0.45;
/** A pointer that only crosses the edge, on its way to a button, moves nothing. */
const EDGE_AFTER_MS = 250;
const KEY_PX = 64;
const KEYS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-KEY_PX, 0],
  ArrowRight: [KEY_PX, 0],
  ArrowUp: [0, -KEY_PX],
  ArrowDown: [0, KEY_PX],
};

/** Lets a mouse and the arrow keys pan a scrolling box. A finger does so by itself. */
export function pannable(box: HTMLElement) {
  const listeners = new AbortController();
  for (const way of [byDrag, atEdge, byKeys]) way(box, listeners.signal);
  return () => listeners.abort();
}

const canPan = (box: HTMLElement) =>
  box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;

function byDrag(box: HTMLElement, signal: AbortSignal) {
  let grip: { x: number; y: number; left: number; top: number } | null = null;

  function onDown(event: MouseEvent) {
    if (event.button > 1 || !canPan(box)) return;
    // The middle button would otherwise start the browser's own scrolling, or paste.
    if (event.button === 1) event.preventDefault();
    grip = { x: event.clientX, y: event.clientY, left: box.scrollLeft, top: box.scrollTop };
  }

  function onMove({ buttons, clientX, clientY, pointerId, pointerType }: PointerEvent) {
    if (buttons === 0 || pointerType === 'touch') grip = null;
    if (!grip) return;
    const [across, down] = [clientX - grip.x, clientY - grip.y];
    // With the pointer captured, the click that ends the drag goes to the box and to no tile.
    if (Math.hypot(across, down) > DRAG_AFTER_PX) box.setPointerCapture(pointerId);
    if (box.hasPointerCapture(pointerId)) box.scrollTo(grip.left - across, grip.top - down);
  }

  box.addEventListener('mousedown', onDown, { signal });
  box.addEventListener('pointermove', onMove, { signal });
}

function atEdge(box: HTMLElement, signal: AbortSignal) {
  let [across, down, frame] = [0, 0, 0];

  function glide(since: number) {
    frame = requestAnimationFrame((now) => {
      const distance = Math.min(now - since, 50) * EDGE_PX_PER_MS;
      if (distance > 0) box.scrollBy(across * distance, down * distance);
      glide(Math.max(now, since));
    });
  }

  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
  }

  function onMove({ buttons, clientX, clientY, pointerType }: PointerEvent) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    across = Number(clientX > right - EDGE_PX) - Number(clientX < left + EDGE_PX);
    down = Number(clientY > bottom - EDGE_PX) - Number(clientY < top + EDGE_PX);
    if (pointerType !== 'mouse' || buttons || !(across || down) || !canPan(box)) stop();
    else if (!frame) glide(performance.now() + EDGE_AFTER_MS);
  }

  box.addEventListener('pointermove', onMove, { signal });
  box.addEventListener('pointerleave', stop, { signal });
  signal.addEventListener('abort', stop);
}

/** On the map itself the arrows move the cursor, which the box follows. */
function byKeys(box: HTMLElement, signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    const step = KEYS[event.key];
    const isTaken =
      event.target instanceof Element && event.target.closest('dialog, input, textarea, select');
    if (!step || isTaken || event.defaultPrevented || event.altKey || !canPan(box)) return;
    event.preventDefault();
    box.scrollBy(...step);
  }

  addEventListener('keydown', onKey, { signal });
}
