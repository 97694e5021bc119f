/** The time, fresh enough for words such as "3 minutes left". */
export const now = $state({ ms: Date.now() });

const tick = () => (now.ms = Date.now());

setInterval(tick, 10_000);
document.addEventListener('visibilitychange', tick);
