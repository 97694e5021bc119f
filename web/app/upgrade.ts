import { MINUTE } from '../../shared/engine/time.ts';

const LONG_ABSENCE_MS = 10 * MINUTE;

/** Reloads if the server now has another version of the page. It cannot loop: a reload cures it. */
async function reloadIfOutdated(): Promise<void> {
  const ours = document.querySelector('script[type=module]')?.getAttribute('src');
  const response = await fetch('/', { cache: 'no-store' }).catch(() => null);
  if (!ours || !response?.ok || (await response.text()).includes(ours)) return;
  location.reload();
  // No error should flash up while the new page arrives.
  await new Promise(() => {});
}

/** Loads a part of the page, whose file an upgrade may have taken away. */
export async function loadPart<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    await reloadIfOutdated();
    throw error;
  }
}

export function watchForUpgrades() {
  let hiddenAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > LONG_ABSENCE_MS) void reloadIfOutdated();
  });
}
