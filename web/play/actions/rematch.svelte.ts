import type { Game } from '../../../shared/api/client/index.ts';
import { MINUTE } from '../../../shared/engine/clocks/time.ts';
import { api } from '../../app/api.ts';
import { startPoll } from '../../app/poll.ts';
import { navigate } from '../../app/routing/router.svelte.ts';
import { t } from '../../language/t.ts';
import { announce } from '../../ui/announcer.svelte.ts';
import { play } from '../../ui/sound.svelte.ts';
import type { LiveGame } from '../live-game.svelte.ts';
import { hasCompany } from '../seats.ts';
import { seatName } from '../words/names.ts';

/** An offer that comes later than this is found at home, as a challenge. */
const LINGER_MS = 15 * MINUTE;
const SHORTEST_POLL_MS = 3000;

/** The game that follows an ended one, if anybody has asked for it. */
export class Rematch {
  #live: LiveGame;
  #next = $state.raw<Game>();

  constructor(live: LiveGame) {
    this.#live = live;
  }

  get isOffered() {
    return this.#next?.status === 'waiting' && this.#next.you === null;
  }

  /** Set once the player has a seat in it. */
  get joinedId() {
    const next = this.#next;
    return next && next.status !== 'cancelled' && next.you !== null ? next.id : undefined;
  }

  /** Offers it or accepts it: the server makes one game of both. */
  join = async () => {
    const { id } = await this.#live.transport.rematch();
    navigate(`/games/${id}`);
  };

  /** Returns the way to stop. */
  watch(ended: Game) {
    const until = hasCompany(ended) ? Date.parse(ended.movedAt) + LINGER_MS : 0;
    const poll = startPoll(async () => {
      await this.#look();
      if (this.joinedId || Date.now() > until) poll.stop();
      else if (!this.isOffered) await this.#live.refresh().then(() => this.#look());
    }, SHORTEST_POLL_MS);
    return poll.stop;
  }

  async #look() {
    const id = this.#live.game?.rematchId;
    if (!id || (id === this.#next?.id && this.#next.status === 'cancelled')) return;
    const wasOffered = this.isOffered;
    // The button does the right thing even if this cannot be read.
    this.#next = await api.getGame(id, { retries: 0 }).catch(() => this.#next);
    if (!this.#next || !this.isOffered || wasOffered) return;
    announce(t('gameDialogs.afterGame.offered', { name: seatName(this.#next, 0) }));
    play('honk');
  }
}
