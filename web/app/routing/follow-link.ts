import { pathOf } from './demo.ts';
import { navigate } from './router.svelte.ts';

/** The API, its own page, and files. */
const NOT_A_SCREEN = /^\/(api|docs)(\/|$)|\./;

/** Opens plain links to our own screens without loading the page again. */
export function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.target || link.origin !== location.origin) return;
  if (link.hasAttribute('download') || NOT_A_SCREEN.test(pathOf(link))) return;
  event.preventDefault();
  navigate(link.href);
}
