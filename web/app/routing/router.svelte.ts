// This must import no screen, or a hot reload of one would make a second `route`.
import { unescapeLink } from '../../../shared/api/links.ts';
import { addressOf, pathOf } from './demo.ts';

// Some apps escape a link's `#`, which leaves its secret in the path.
if (/%(25)*(23|3D)/i.test(location.href)) {
  history.replaceState(history.state, '', unescapeLink(location.href));
}

/** `visit` counts navigations, so that each one opens its screen afresh. */
export const route = $state({ path: pathOf(location), visit: 0 });

/** Kept with the current entry of the browser's history, so that Back or a reload finds it again. */
export function keptForBack<T>(key: string) {
  const entry = () => history.state as Record<string, T> | null;
  return {
    read: () => entry()?.[key],
    write: (value: T) => history.replaceState({ ...entry(), [key]: value }, ''),
  };
}

const scrolledTo = keptForBack<number>('scrolledTo');
const growth = new ResizeObserver(() => {
  const top = scrolledTo.read() ?? 0;
  scrollTo(0, top);
  if (scrollY >= top - 1) growth.disconnect();
});
for (const type of ['pointerdown', 'wheel', 'keydown']) {
  addEventListener(type, () => growth.disconnect(), { passive: true });
}

export function followLocation() {
  route.path = pathOf(location);
  route.visit++;
  growth.disconnect();
}

/** The browser restores the scroll before a screen has its lists, so it is done as they arrive. */
export function followHistory() {
  followLocation();
  // A frame later, the screen that was left is gone.
  if (scrolledTo.read()) requestAnimationFrame(() => growth.observe(document.body));
}

export function navigate(url: string, { replace = false } = {}) {
  scrolledTo.write(scrollY);
  history[replace ? 'replaceState' : 'pushState'](null, '', addressOf(url));
  followLocation();
  scrollTo(0, 0);
}

/** Takes a link's secret out of the address bar, and so out of the history. */
export const dropFragment = () => history.replaceState(null, '', location.pathname);
