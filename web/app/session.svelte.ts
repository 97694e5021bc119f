import type { Player } from '../../shared/api/client/index.ts';
import { api, hasStatus } from './api.ts';
import { forgetAll } from './stored.ts';

/** Who this browser is signed in as. The cookie is the proof: the page never keeps a token. */
class Session {
  /** Undefined until the server has said. */
  player = $state.raw<Player | null>();
  error = $state.raw<unknown>();

  async load() {
    this.error = undefined;
    try {
      this.player = await api.me();
    } catch (error) {
      if (!this.noticeSignOut(error)) this.error = error;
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
    this.player ??= (await api.createPlayer({ name, invite, cookie: true })).player;
  }

  async signIn(link: string) {
    this.player = (await api.request('POST /sign-in', { body: { link, cookie: true } })).player;
  }

  async signOut() {
    await api.request('POST /sign-out', {}).catch((error: unknown) => {
      if (!hasStatus(error, 401)) throw error;
    });
    forgetAll();
    this.player = null;
  }
}

export const session = new Session();
