import type { ChatLine } from '../../../shared/api/routes/social.ts';
import { api } from '../../app/api.ts';
import { stored } from '../../app/stored.ts';

/** A game's chat. Until it is opened, only the lines that this browser has not seen are read. */
export class Chat {
  lines = $state.raw<ChatLine[]>([]);
  seen = $state(0);
  /** Why the latest read failed, if it did. */
  error = $state.raw<unknown>();
  /** The earlier lines have been read too. */
  isWhole = $state(false);

  #params: { id: string };
  #kept: ReturnType<typeof stored<number>>;
  /** Moved on by reading alone: a line just said may have unread ones before it. */
  #after: number;

  constructor(id: string) {
    this.#params = { id };
    this.#kept = stored(`chat:${id}`);
    this.#after = this.seen = this.#kept.read() ?? 0;
  }

  /** Resolves to the lines that are new. */
  async read(whole: boolean): Promise<ChatLine[]> {
    const query = { after: whole && !this.isWhole ? 0 : this.#after };
    try {
      const request = { params: this.#params, query, retries: 0 };
      const { lines } = await api.request('GET /games/{id}/chat', request);
      const fresh = lines.filter(({ number }) => number > this.#after);
      this.#after = fresh.at(-1)?.number ?? this.#after;
      this.#add(lines);
      this.isWhole ||= query.after === 0;
      this.error = undefined;
      return fresh;
    } catch (error) {
      this.error = error;
      return [];
    }
  }

  async say(body: { text: string } | { honk: true }) {
    this.#add([await api.request('POST /games/{id}/chat', { params: this.#params, body })]);
  }

  markSeen() {
    this.seen = this.#after;
    this.#kept.write(this.seen);
  }

  #add(lines: ChatLine[]) {
    const unknown = lines.filter(
      ({ number }) => !this.lines.some((line) => line.number === number),
    );
    if (unknown.length > 0)
      this.lines = [...this.lines, ...unknown].sort((a, b) => a.number - b.number);
  }
}
