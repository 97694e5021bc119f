import { LRUCache } from 'lru-cache';

/**
 * What the latest stored bytes unpacked to. A process that serves a game's next request, as a warm
 * Lambda mostly does, then need not replay its log. What is stored decides, never this.
 */
export class UnpackCache<T> {
  private readonly entries: LRUCache<string, { bytes: Uint8Array; value: T }>;

  constructor(max: number) {
    this.entries = new LRUCache({ max });
  }

  recall(id: string, bytes: Uint8Array): T | undefined {
    const entry = this.entries.get(id);
    return entry && Buffer.compare(entry.bytes, bytes) === 0 ? entry.value : undefined;
  }

  last(id: string): { bytes: Uint8Array; value: T } | undefined {
    return this.entries.get(id);
  }

  note(id: string, bytes: Uint8Array, value: T): T {
    this.entries.set(id, { bytes, value });
    return value;
  }
}
