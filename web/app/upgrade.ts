import { MINUTE } from '../../shared/engine/clocks/time.ts';
import { PageRefusal } from './explain-error.ts';

const LONG_ABSENCE_MS = 10 * MINUTE;

/** A part has failed for want of a connection, since this page was loaded. */
let hasMissedPart = false;
/** A newer release's worker has taken over, and has dropped this page's files. */
let hasNewWorker = false;

/** The page as the server has it now, or null if the server cannot be reached. */
function servedPage(): Promise<string | null> {
  return fetch(import.meta.env.BASE_URL, { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

/** Asks whatever holds unsaved moves. An iPhone would reload without asking, and lose them. */
const mayReload = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));

function isUpgrade(html: string): boolean {
  const ours = document.querySelector('script[type=module]')?.getAttribute('src');
  return !!ours && !html.includes(ours);
}

interface LoadOptions {
  isRetry?: boolean;
  /** What the player is told if the server cannot be reached. */
  unreachable?: PageRefusal['reason'];
  /** Saves what the reloaded page must know. */
  beforeReload?: () => Promise<void>;
}

/**
 * Loads a part of the page. It reloads the page if an upgrade has removed the file, or if the
 * browser keeps repeating an earlier failure, as most do. A reload removes both causes, so it
 * cannot loop.
 */
export async function loadPart<T>(
  load: () => Promise<T>,
  { isRetry, beforeReload, unreachable = 'noConnection' }: LoadOptions = {},
): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const html = await servedPage();
    const reloadHelps = html === null ? hasNewWorker : isRetry || hasMissedPart || isUpgrade(html);
    if (reloadHelps && mayReload()) {
      await beforeReload?.();
      location.reload();
      // No error should flash up while the new page arrives.
      await new Promise(() => {});
    }
    if (html !== null) throw error;
    hasMissedPart = true;
    throw new PageRefusal(unreachable);
  }
}

/** Reloads an outdated page at a moment when nothing can be lost by it. */
export function watchForUpgrades() {
  async function reloadIfOutdated(isHarmless = () => true) {
    const html = await servedPage();
    if (html !== null && isUpgrade(html) && isHarmless() && mayReload()) location.reload();
  }

  let hiddenAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > LONG_ABSENCE_MS) void reloadIfOutdated();
  });

  // The first visit after an upgrade gets the old page from the old worker, and then a new worker.
  if (!('serviceWorker' in navigator) || !navigator.serviceWorker.controller) return;
  const openedAt = location.href;
  let isTouched = false;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    hasNewWorker = true;
    // A sign-in link's secret is taken out of the address, and a reload would lose it.
    void reloadIfOutdated(() => !isTouched && location.href === openedAt);
  });
}
