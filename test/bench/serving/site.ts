import { connectLocally, type DatabaseAddress } from '../../../cli/server/local-client.ts';
import { createApi } from '../../../functions/app.ts';
import { realServices, type Services } from '../../../functions/context.ts';
import { createClient, isOver, type Client, type Game } from '../../../shared/api/client/index.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import type { Random } from '../../../shared/engine/core/random.ts';
import { shooters } from '../../../shared/games/lawns/bots/shooters.ts';
import { targetOf } from '../../../shared/games/lawns/target.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import { GOOSE } from '../../../shared/games/lawns/variant.ts';
import { cellName } from '../../../shared/games/lawns/yard/cell.ts';
import { meter } from './meter.ts';

export interface Player extends Client {
  id: string;
  token: string;
}

export async function signUp(
  server: { url: string; fetch?: typeof fetch },
  name = 'Greylag Goose',
): Promise<Player> {
  const { player, token } = await createClient(server).createPlayer({ name });
  return { id: player.id, token, ...createClient({ ...server, token }) };
}

/** The API in this process, with its requests, its log and its use of the table counted. */
export function openSite(address: DatabaseAddress) {
  const database = connectLocally(address);
  const counts = { requests: 0, logBytes: 0, sentBytes: 0 };
  const services: Services = {
    ...realServices(database, { limitsOff: true, loopbackReceivers: true }),
    log: (line) => (counts.logBytes += JSON.stringify(line).length),
  };
  const app = createApi(services, () => ({ remote: {} }));
  const send: typeof fetch = async (url, init) => {
    counts.requests++;
    const response = await app.request(url, init);
    const body = await response.clone().arrayBuffer();
    counts.sentBytes += body.byteLength + JSON.stringify([...response.headers]).length;
    return response;
  };
  const server = { url: 'http://lawns.test', fetch: send };
  return { server, services, counts, meter: meter(database), signUp: () => signUp(server) };
}

/** A game in which both have placed. */
export async function startGame([host, guest]: Player[]): Promise<Game> {
  if (!host || !guest) throw new Error('A game needs two players.');
  const { id, inviteUrl = '' } = await host.createGame();
  await guest.join(inviteUrl);
  await host.place(id, { random: true });
  return guest.place(id, { random: true });
}

/** The next shot as a casual player would choose it. Such a game takes about 115 shots. */
export function nextShot(game: Game, random: Random) {
  const seat = at(game.waitingFor, 0);
  const yard = at((game as Game<'lawns'>).view.yards, opponentOf(seat));
  return { seat, cell: cellName(at(shooters.medium(targetOf(yard, GOOSE), random), 0)) };
}

/** Plays to the end. `fire` is given each shot, and must make it. */
export async function playOut(
  start: Game,
  random: Random,
  fire: (seat: number, cell: string, before: Game) => Promise<{ game: Game }>,
): Promise<void> {
  for (let game = start; !isOver(game);) {
    const { seat, cell } = nextShot(game, random);
    ({ game } = await fire(seat, cell, game));
  }
}
