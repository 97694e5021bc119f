import { message, type Message } from '../../messages/message.ts';

/** Why a move or an input was not accepted. A value to return, not an error to throw. */
export class Refusal {
  constructor(
    /** `not-now` could be right at another moment of the game; `illegal` is against the rules. */
    readonly reason: 'not-now' | 'illegal',
    readonly code: string,
    readonly message: Message,
    /** Extra fields for programs. They reach the player, so they hold no secret. */
    readonly facts: Record<string, unknown> = {},
  ) {}
}

export const notNow = (code: string, message: Message, facts?: Record<string, unknown>) =>
  new Refusal('not-now', code, message, facts);

export const illegal = (code: string, message: Message, facts?: Record<string, unknown>) =>
  new Refusal('illegal', code, message, facts);

/** Makes a kind's refusals from its table of them, so that each code's reason stands once. */
export const refuserFor =
  <Code extends string>(refusals: Record<Code, { reason: Refusal['reason'] }>) =>
  (code: Code, message: Message) =>
    new Refusal(refusals[code].reason, code, message);

export const notYourTurn = () => notNow('not-your-turn', message('problems.game.notYourTurn'));

/** For values that the program itself made, where a refusal can only be a bug. */
export function accepted<T>(result: T | Refusal): T {
  if (!(result instanceof Refusal)) return result;
  throw new Error(`Refused (${result.code}): ${JSON.stringify(result.message)}`);
}
