import type { ChatLine } from '../../../shared/api/routes/social.ts';
import { api } from '../../app/api.ts';
import { stored } from '../../app/stored.ts';
import { t } from '../../language/t.ts';

export const textOf = ({ type, text }: ChatLine) => (type === 'honk' ? t('play.chat.honk') : text);

/** A game's chat. Until it is opened, only the lines that may be unread are fetched. */
export class Chat {
  lines = $state.raw<ChatLine[]>([]);
  seen = $state(0);
  /** Why the latest read failed, if it did. */
  error = $state.raw<unknown>();
  /** The earlier lines have been read too. */
  isWhole = $state(false);

  #params: { id: string };
  /** Where to start next time, so that a visit need not fetch the whole chat. */
  #kept: ReturnType<typeof stored<number>>;
  /** Only reading advances this, since a line just said may have unread ones before it. */
  #after: number;
  /** The last line that has been on show here. */
  #shown = 0;

  constructor(id: string) {
    this.#params = { id };
    this.#kept = stored(`chat:${id}`);
    this.#after = this.seen = this.#kept.read() ?? 0;
  }

  /** Resolves to the lines that are new and were unread. An open chat is read whole, and marked. */
  async read(isOpen: boolean): Promise<ChatLine[]> {
    const known = this.#after;
    try {
      const read = await this.#loadAfter(isOpen && !this.isWhole ? 0 : known);
      if (isOpen) this.#shown = this.#after;
      this.seen = Math.max(read, this.#shown);
      this.#kept.write(this.seen);
      this.error = undefined;
      // If this fails, the next poll sends it again.
      if (this.seen > read) void api.markChatRead(this.#params.id, this.seen).catch(() => {});
      return this.lines.filter(({ number }) => number > Math.max(known, read));
    } catch (error) {
      this.error = error;
      return [];
    }
  }

  async say(body: { text: string } | { honk: true }) {
    this.#add([await api.request('POST /games/{id}/chat', { params: this.#params, body })]);
  }

  /** Resolves to how far the player has read, on any device. */
  async #loadAfter(start: number): Promise<number> {
    for (let after = start; ;) {
      const request = { params: this.#params, query: { after }, retries: 0 };
      const { lines, read, more } = await api.request('GET /games/{id}/chat', request);
      this.#add(lines);
      after = lines.at(-1)?.number ?? after;
      this.#after = Math.max(this.#after, after);
      // Otherwise a page of old lines would count as unread until the last one had come.
      this.seen = Math.max(this.seen, read);
      if (more) continue;
      this.isWhole ||= start === 0;
      return read;
    }
  }

  #add(lines: ChatLine[]) {
    const unknown = lines.filter(
      ({ number }) => !this.lines.some((line) => line.number === number),
    );
    if (unknown.length > 0)
      this.lines = [...this.lines, ...unknown].sort((a, b) => a.number - b.number);
  }
}
