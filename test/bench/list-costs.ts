import type { DatabaseAddress } from '../../cli/server/local-client.ts';
import { newId } from '../../functions/secrets.ts';
import { newOpponent, opponentSlot } from '../../functions/store/opponents.ts';
import { Table } from '../../functions/store/table.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Figure } from './benchmark.ts';
import { startDatabase } from './serving/processes.ts';
import { openSite } from './serving/site.ts';

const MOST_UNITS = 25;
const OPPONENTS = 2000;

export async function* run(): AsyncIterable<Figure> {
  const { address, stop } = await startDatabase();
  try {
    yield* listCosts(address);
  } finally {
    stop();
  }
}

/** What the lists cost a player who has stored much, when they have little news to give. */
export async function* listCosts(address: DatabaseAddress): AsyncIterable<Figure> {
  const { services, meter, signUp } = openSite(address);
  const me = await signUp();
  async function units(name: string, read: () => Promise<unknown>): Promise<Figure> {
    meter.take();
    await read();
    return { name, value: meter.take().readUnits, unit: 'units', target: { atMost: MOST_UNITS } };
  }
  const poll = () => me.listGames({ turn: 'mine' });

  const ids: string[] = [];
  while (ids.length < LIMITS.unfinishedGames) ids.push((await me.createGame()).id);
  await poll();
  yield await units('200 games that all await me: turn=mine again', poll);

  for (const id of ids) await me.place(id, { random: true });
  yield await units('200 games that await others: turn=mine', poll);
  yield await units('200 games: status=ended', () => me.listGames({ status: 'ended' }));
  yield await units('200 games: /me/opponents', () => me.request('GET /me/opponents', {}));
  yield await units('200 games: /me/bests', () => me.request('GET /me/bests', {}));

  const table = new Table(services.database);
  for (let count = 0; count < OPPONENTS; count++) {
    const opponent = newOpponent({ id: newId(), name: 'Barnacle Goose' });
    const slot = opponentSlot(me.id, opponent.id);
    await table.put({ ...slot.write(opponent), ...slot.key });
  }
  yield await units('2,000 opponents: an empty lobby', () => me.request('GET /lobby', {}));
}
