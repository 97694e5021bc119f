declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options?: { path?: string; createTableMs?: number }): Server;
}

declare module 'dynalite/db/index.js' {
  const store: {
    /** The index rows that replacing one item with another puts. */
    getIndexActions(
      indexes: unknown[],
      before: object | null,
      after: object,
      table: object,
    ): { puts: { index: string; key: string; item: object }[] };
  };
  export default store;
}

declare module 'crc-32/crc32c.js' {
  const crc32c: { buf(bytes: Uint8Array): number };
  export default crc32c;
}

declare module 'snappyjs' {
  const snappy: { uncompress(bytes: Buffer): Buffer };
  export default snappy;
}

declare module 'compression' {
  import type { IncomingMessage, ServerResponse } from 'node:http';

  export default function compression(): (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ) => void;
}
