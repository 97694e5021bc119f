// The account holds the language too, so that notices and other devices follow it.
import { api } from '../app/api.ts';
import { session } from '../app/session/session.svelte.ts';
import { loadPart } from '../app/upgrade.ts';
import { chosen, isDefaultLanguage, switchLanguage, wantedLanguage } from './load.ts';

async function store(language: string) {
  const { id } = session.player ?? {};
  const player = await api.request('PATCH /me', { body: { language } });
  if (session.player?.id === id) session.player = player;
}

export async function chooseLanguage(language: string) {
  async function remember() {
    chosen.write(language);
    if (session.player) await store(language);
  }
  await loadPart(() => switchLanguage(language), { beforeReload: remember });
  await remember();
}

/** An account that has no language yet takes this browser's. */
export async function followAccount(language: string | null) {
  if (language === null) {
    if (!isDefaultLanguage()) await store(wantedLanguage());
  } else if (language !== wantedLanguage()) await switchLanguage(language);
}
