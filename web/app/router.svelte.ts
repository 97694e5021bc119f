import { screenAt } from './screens.ts';

/** `visit` counts navigations, so that each one opens its screen afresh. */
export const route = $state({ path: location.pathname, visit: 0 });

export function followLocation() {
  route.path = location.pathname;
  route.visit++;
}

export function navigate(url: string, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  followLocation();
  scrollTo(0, 0);
}

/** Takes a link's secret out of the address bar, and so out of the history. */
export const dropFragment = () => history.replaceState(null, '', location.pathname);

/** Opens plain links to our own screens without loading the page again. */
export function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.target || link.origin !== location.origin) return;
  if (!screenAt(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}
