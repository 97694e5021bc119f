import type { Finding } from './checker.ts';
import { checkAll } from './model/checks.ts';
import { Model } from './model/model.ts';
import { actWhile, faultsOf } from './model/run.ts';
import type { Server } from './model/server.ts';

const ACTIONS_A_GROUP = 300;

/**
 * Runs the model with one group of players after another, until `end`. Each group is checked as it
 * finishes, except the last: `finish` checks that one, once the database has been down and is back.
 */
export async function runModelUntil(end: Promise<unknown>, server: Server, seed: number) {
  let hasEnded = false;
  const stop = () => (hasEnded = true);
  end.then(stop, stop);
  const totals = { actions: 0, games: 0 };
  const faults: string[] = [];

  for (let group = 0; ; group++) {
    const model = new Model(server, seed * 1000 + group);
    const check = async () => {
      if (faults.length === 0) faults.push(...(await faultsOf(model, checkAll)));
      return faults.map((detail): Finding => ({ type: 'model', detail }));
    };
    const goesOn = (actions: number) => !hasEnded && actions < ACTIONS_A_GROUP;
    faults.push(...(await faultsOf(model, () => actWhile(model, goesOn))));
    totals.actions += model.actions;
    totals.games += model.games.length;
    if (!hasEnded) await check();
    if (faults.length > 0 || hasEnded) return { totals, finish: check };
  }
}
