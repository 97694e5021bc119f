// This must import no screen, or a hot reload of one would make a second `route`.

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
