import type { League } from '../../../shared/api/league.ts';
import { send } from '../../app/api.ts';
import { startPoll } from '../../app/poll.ts';

/** People join an open league within minutes, and results take hours. */
const POLL_MS = { open: 5000, begun: 20_000 };

/** A league that keeps itself fresh. */
export class LiveLeague {
  league = $state.raw<League>();
  /** Why the latest read failed, if it did. */
  error = $state.raw<unknown>();
  readonly params: { id: string };
  /** The page was opened by an invitation, and not by a watch link. */
  readonly isInvited = location.hash.startsWith('#invite');

  #etag: string | undefined;
  /** Counts changes, so that a slow read cannot undo one. */
  #changes = 0;

  constructor(
    id: string,
    readonly link?: string,
  ) {
    this.params = { id };
  }

  /** Returns the way to stop. */
  start = () =>
    startPoll(this.refresh, () => POLL_MS[this.league?.status === 'open' ? 'open' : 'begun']).stop;

  refresh = async () => {
    const { params, link } = this;
    const changes = this.#changes;
    try {
      const reply = await send('GET /leagues/{id}', { params, link, ifNoneMatch: this.#etag });
      if (changes !== this.#changes) return;
      if (!reply.unchanged) this.league = reply.body;
      this.#etag = reply.etag ?? undefined;
      this.error = undefined;
    } catch (error) {
      if (changes === this.#changes) this.error = error;
    }
  };

  /** Shows the answer to a write. A refusal often means that the league has changed, so it is read. */
  async change(write: Promise<League>) {
    try {
      this.league = await write;
      this.#changes++;
      this.#etag = this.error = undefined;
    } catch (error) {
      await this.refresh();
      throw error;
    }
  }

  /** A spectator's link goes along, since it is all that lets them see the game. */
  gameUrl(gameId: string) {
    const isMember = !!this.league && isIn(this.league);
    return `/games/${gameId}${this.link && !isMember ? `#watch=${this.link}` : ''}`;
  }
}

export const isIn = ({ you }: League) => you.organiser || you.playing;
