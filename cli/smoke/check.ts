import type { ClientOptions } from '../../shared/api/client/index.ts';

/** The server under test, and how to talk to it. */
export interface Target extends Omit<ClientOptions, 'token'> {
  signal?: AbortSignal;
}

/** The server answered, but not as it should. */
export function expectThat(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}
