// The account holds the language too, so that notices and other devices follow it.
import { api } from '../app/api.ts';
import { session } from '../app/session/session.svelte.ts';
import { stored } from '../app/stored.ts';
import { loadPart } from '../app/upgrade.ts';
import { chosen, isDefaultLanguage, switchLanguage, wantedLanguage } from './load.ts';

/** The language was chosen with no connection, and the account has yet to hear of it. */
const unsent = stored<boolean>('language-unsent');

async function store(language: string) {
  const { id } = session.player ?? {};
  const player = await api.request('PATCH /me', { body: { language } });
  unsent.write(undefined);
  if (session.player?.id === id) session.player = player;
}

export async function chooseLanguage(language: string) {
  async function remember() {
    chosen.write(language);
    unsent.write(session.player !== null);
    if (session.player) await store(language);
  }
  await loadPart(() => switchLanguage(language), { beforeReload: remember });
  await remember();
}

/** An account that has no language yet takes this browser's. */
export async function followAccount(language: string | null) {
  if (unsent.read() || (!language && !isDefaultLanguage())) await store(wantedLanguage());
  else if (language && language !== wantedLanguage()) await switchLanguage(language);
}
