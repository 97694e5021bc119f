import { secretIn } from '../../shared/api/links.ts';
import { api } from '../app/api.ts';
import { session } from '../app/session/session.svelte.ts';
import { FRONT_KIND, kindNamed } from '../games/kinds.ts';
import { serverTransport, type TaggedVisit } from './transport.ts';

let opening: { href: string; reply: Promise<TaggedVisit | null> } | undefined;

/** The secret of the invitation or watch link that the page was opened by. */
export const linkInAddress = () => (location.hash ? secretIn(location.hash) : undefined);

/** For a page that is loaded at a game's address: asks for all that it needs, before it draws. */
export function startOpening(id: string) {
  const query = { player: true, here: !document.hidden };
  const reply = serverTransport(api, id).visit(query, null, { link: linkInAddress(), retries: 0 });
  opening = { href: location.href, reply };
  void session.load(reply.then((answer) => answer?.visit.player ?? null));
  // Only the answer tells the game's kind, so the likeliest board is fetched beside it.
  kindNamed(FRONT_KIND)
    ?.load()
    .catch(() => {});
}

/** That request's answer. Only the first screen may have it: to a later one it would be stale. */
export function takeOpening() {
  const reply = opening?.href === location.href ? opening.reply : undefined;
  opening = undefined;
  return reply;
}
