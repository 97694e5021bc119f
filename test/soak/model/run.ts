import { actAtRandom } from './actions.ts';
import type { Model } from './model.ts';
import { signUp } from './player-actions.ts';

/** Few enough that they keep meeting, and enough for four seats and a stranger. */
const PLAYERS = 5;
const TRACE_LINES = 25;

/** A group of new players does things at random, for as long as `goesOn` says. */
export async function actWhile(model: Model, goesOn: (actions: number) => boolean) {
  while (model.players.length < PLAYERS) await signUp(model);
  while (goesOn(model.actions)) await actAtRandom(model);
}

/** The faults that `run` throws, each with the actions that led to it. */
export async function faultsOf(model: Model, run: (model: Model) => Promise<unknown>) {
  const errors = await run(model).then(
    () => [],
    (error: unknown) => (error instanceof AggregateError ? (error.errors as unknown[]) : [error]),
  );
  return errors.map(String).map((fault) => {
    const ids = fault.match(/\b[0-9a-z]{16}\b/g) ?? [];
    const steps = model.trace.filter(
      (line, index) => index >= model.trace.length - 5 || ids.some((id) => line.includes(id)),
    );
    return [`Seed ${model.seed}: ${fault}`, ...steps.slice(-TRACE_LINES)].join('\n    ');
  });
}
