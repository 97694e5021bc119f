import type { ClientOptions } from '../../shared/api/client/index.ts';

/** The server under test, and how to talk to it. */
export interface Target extends Omit<ClientOptions, 'token'> {
  signal?: AbortSignal;
}
