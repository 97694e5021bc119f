// Deadlines are the server's, and this machine's clock may be wrong.

/** The Date header has whole seconds and takes time to arrive, so a small gap means nothing. */
const LEAST_GAP_MS = 5000;

let gapMs = 0;

/** The time on the server that answered last. */
export const serverNow = () => Date.now() + gapMs;

export const fetchNotingTime: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  const measuredMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
  gapMs = Math.abs(measuredMs) >= LEAST_GAP_MS ? measuredMs : 0;
  return response;
};
