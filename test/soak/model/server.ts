import type { Database } from '../../../functions/store/database.ts';
import type { Client } from '../../../shared/api/client/index.ts';
import type { Inbox } from './inbox.ts';

/** What the model is run against: the API in one process, or the soak's failing fleet. */
export interface Server {
  client(token?: string): Client;
  /** For looking at what is stored. Calls to it are never spoiled. */
  database: Database;
  inbox: Inbox;
  /** The server's clock, which only `wait` moves. */
  now(): number;
  wait(ms: number): Promise<void>;
  /** The longest wait that the server would not take for an outage. */
  longestWait: number;
  /** Runs the worker once. It may also run at any other time, and it may fail. */
  work(): Promise<unknown>;
}
