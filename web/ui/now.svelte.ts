/** A `Date` header is cut to the second, and takes a moment to arrive. */
const HEADER_LAG_MS = 2000;

/** How far the server's clock is ahead of this device's, which may be set to anything. */
let offsetMs: number | undefined;

/** The time by the server's clock. Every time that the page shows or compares is by this. */
export const serverTime = () => Date.now() + (offsetMs ?? 0);

/** The same, as state that is fresh enough for words such as "3 minutes left". */
export const now = $state({ ms: serverTime() });

const tick = () => (now.ms = serverTime());

/** Learns the server's time from one of its answers. */
export function setClockBy(response: Response) {
  const measuredMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
  if (Number.isNaN(measuredMs)) return;
  // Small differences are only the header's lag, and following them would make the time jump.
  const isLag =
    offsetMs !== undefined && measuredMs < offsetMs && measuredMs > offsetMs - HEADER_LAG_MS;
  if (!isLag) offsetMs = measuredMs;
  tick();
}

setInterval(tick, 10_000);
document.addEventListener('visibilitychange', tick);
