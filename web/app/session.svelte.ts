import { ApiError, type Player } from '../../shared/api/client/index.ts';
import type { signInProof } from '../../shared/api/sign-in-proof.ts';
import { api, hasStatus } from './api.ts';
import { keepDraftsFor } from './draft.svelte.ts';
import { forgetAll } from './stored.ts';

/** Who this browser is signed in as. The cookie is the proof: the page never keeps a token. */
class Session {
  /** Undefined until the server has said. */
  player = $state.raw<Player | null>();
  error = $state.raw<unknown>();
  /** What a newcomer has typed as the host's code. Undefined until the server asks for one. */
  signUpCode = $state<string>();
  /** Became a player on this visit, and has yet to be offered a way back in. */
  isNew = $state(false);

  async load() {
    this.error = undefined;
    try {
      this.#become((await api.request('GET /session', {})).player);
    } catch (error) {
      this.error = error;
    }
  }

  /** Whether the error means that the cookie is gone or revoked. */
  noticeSignOut(error: unknown): boolean {
    if (hasStatus(error, 401)) this.player = null;
    return hasStatus(error, 401);
  }

  /** Becomes a new player, unless this browser is one already. */
  async enter(name: string, invite?: string) {
    // Another tab may have signed in meanwhile, and a second cookie would replace that player.
    if (!this.player) await this.load();
    if (this.error) throw this.error;
    if (this.player) return;
    try {
      const code = this.signUpCode;
      this.#become((await api.createPlayer({ name, invite, code, cookie: true })).player);
      this.isNew = true;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'friends-only') this.signUpCode ??= '';
      throw error;
    }
  }

  async signIn(proof: ReturnType<typeof signInProof>) {
    this.#become((await api.request('POST /sign-in', { body: { ...proof, cookie: true } })).player);
    this.isNew = false;
  }

  async signOut() {
    await api.request('POST /sign-out', {}).catch((error: unknown) => {
      if (!hasStatus(error, 401)) throw error;
    });
    this.forget();
  }

  /** Leaves nothing of the player in this browser. */
  forget() {
    forgetAll();
    this.#become(null);
  }

  #become(player: Player | null) {
    keepDraftsFor(player?.id ?? null);
    this.player = player;
  }
}

export const session = new Session();
