import { navigate } from './router.svelte.ts';
import { screenAt } from './screens.ts';

/** Opens plain links to our own screens without loading the page again. */
export function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.target || link.origin !== location.origin) return;
  if (!screenAt(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}
