import type * as engine from '../engine/core/refusal.ts';
import { inEnglish, withDetails } from '../messages/in-english.ts';

/** Why an input was not accepted. A value to return, not an error to throw. */
export class Refusal {
  constructor(
    /** `not-now` could be right at another moment of the game; `illegal` is against the rules. */
    readonly reason: 'not-now' | 'illegal',
    readonly code: string,
    /** What went wrong, in English. */
    readonly detail: string,
    readonly facts: Record<string, unknown> = {},
  ) {}
}

/** The engine's refusals hold messages, and bot writers get English. */
export const forBots = ({ reason, code, message, facts }: engine.Refusal) =>
  new Refusal(reason, code, inEnglish(message), withDetails(facts));
