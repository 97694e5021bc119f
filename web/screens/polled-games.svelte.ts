import type { Game } from '../../shared/api/client/index.ts';
import { explain } from '../app/explain-error.ts';
import { startPoll } from '../app/poll.ts';
import { session } from '../app/session/session.svelte.ts';
import { t } from '../language/t.ts';
import { timeAgo } from '../ui/time.ts';
import { notePeopleIn, withShownNames } from './people.svelte.ts';

/** A list costs the server a read for each game, so it is polled more gently than a game. */
const SHORTEST_POLL_MS = 15_000;

/** A list of games that keeps itself fresh, and says when it cannot. */
export class PolledGames {
  #games = $state.raw<Game[]>();
  readonly games = $derived(this.#games?.map(withShownNames));
  error = $state.raw<unknown>();

  #read: () => Promise<Game[]>;
  #readAt = 0;

  constructor(read: () => Promise<Game[]>) {
    this.#read = read;
  }

  get staleness() {
    if (!this.error) return '';
    const { title, advice } = explain(this.error);
    if (!this.#games) return advice;
    return t('home.lists.stale', { error: title, ago: timeAgo(this.#readAt, Date.now()) });
  }

  /** Returns the way to stop. */
  start = () => startPoll(this.refresh, SHORTEST_POLL_MS).stop;

  refresh = async () => {
    try {
      this.#games = await this.#read();
      this.#readAt = Date.now();
      notePeopleIn(this.#games);
      this.error = undefined;
    } catch (error) {
      if (!session.noticeSignOut(error)) this.error = error;
    }
  };
}
