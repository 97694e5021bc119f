// What a player does that reaches all their games at once.
import { loadGame } from '../../../functions/store/games.ts';
import { ApiError } from '../../../shared/api/client/index.ts';
import { pick } from '../../../shared/engine/core/random.ts';
import { GOOSE_ACCESSORIES, GOOSE_PLUMAGES } from '../../../shared/goose.ts';
import type { ExpectedGame, Player } from './expected-game.ts';
import type { Model } from './model.ts';

export async function signUp(model: Model): Promise<Player> {
  const { server } = model;
  // A sign-up whose answer is lost leaves a player behind, so the searchable name is set afterwards.
  const { player, token } = await server.client().createPlayer({ name: 'Gosling' });
  const [client, name] = [server.client(token), model.newText('Goose')];
  await client.request('PATCH /me', { body: { name } });
  await client.request('POST /me/receivers', { body: { url: server.inbox.url, type: 'webhook' } });
  const blocked = new Set<Player>();
  const added = { id: player.id, client, name, staleNames: [], looks: {}, deleted: false, blocked };
  model.everyone.push(added);
  return added;
}

export async function rename(model: Model, player: Player) {
  const name = model.newText('Goose');
  await model.expect('rename', player.client.request('PATCH /me', { body: { name } }));
  eraseName(model, player);
  player.name = name;
}

export async function changeLooks(model: Model, player: Player) {
  const [listed, bot] = [!model.oneIn(4), model.oneIn(2)];
  const goose = model.oneIn(4)
    ? null
    : {
        plumage: pick(GOOSE_PLUMAGES, model.random),
        accessory: pick(GOOSE_ACCESSORIES, model.random),
      };
  const request = player.client.request('PATCH /me', { body: { listed, bot, goose } });
  await model.expect('change looks', request);
  player.listed = listed;
  player.looks = { bot: bot || undefined, goose: goose ?? undefined };
  player.hasNewLooks = true;
}

export function eraseName(model: Model, player: Player) {
  model.erased.add(player.name);
  player.staleNames.push(player.name);
}

export async function deleteAccount(model: Model, player: Player) {
  await player.client.request('DELETE /me', {}).catch((error: unknown) => {
    // If the first answer was lost, the retry finds the token gone.
    if (!(error instanceof ApiError && error.code === 'bad-token')) throw error;
  });
  await noteDeletion(model, player);
}

export async function noteDeletion(model: Model, player: Player) {
  await model.expect('sign in when deleted', player.client.me(), 'bad-token');
  player.deleted = true;
  eraseName(model, player);
  for (const line of model.games.flatMap(({ chat }) => chat)) {
    if (line.player === player) model.erased.add(line.text);
  }
  await compareAfterDeletion(model, giveUpGames(model, player), player);
}

export function giveUpGames(model: Model, player: Player, reason?: string) {
  const games = model.games.filter((game) => !game.isOver && game.people.includes(player));
  for (const game of games) {
    for (const seat of game.where((seat) => seat.player === player)) {
      game.giveUp(seat, model.now, reason);
    }
  }
  // All who stay may be out of time, with nobody left to claim.
  for (const game of games) game.passTime(model.now);
  return games;
}

/** The request reaches the first games itself, and may leave the rest to the worker. */
async function compareAfterDeletion(model: Model, games: ExpectedGame[], deleted: Player) {
  const hasTimedOut = games.some(({ awaitsWorker }) => awaitsWorker);
  for (const game of games) game.awaitsWorker = true;
  if (hasTimedOut) return model.work();
  for (const game of games) {
    const stored = await loadGame(model.table, game.id);
    const isUnreached = stored?.game.seats.some(
      ({ holder }) => 'id' in holder && holder.id === deleted.id && !holder.deleted,
    );
    if (isUnreached) return model.work();
    await model.look(game);
  }
}

export async function block(model: Model, player: Player, other: Player) {
  const request = player.client.request('PUT /me/blocks/{playerId}', {
    params: { playerId: other.id },
  });
  await model.expect('block', request, other.deleted && 'no-such-player');
  if (other.deleted) return;
  player.blocked.add(other);
  for (const game of model.games) {
    const seat = game.challengeTo(player);
    if (game.isOver || seat === undefined || game.seats[0]?.player !== other) continue;
    game.giveUp(seat, model.now);
    model.count('challenge declined by a block');
    await model.look(game);
  }
}

/** Whoever is in a block list can be taken off it, even after their deletion. */
export async function unblock(model: Model, player: Player, other: Player) {
  const request = player.client.request('DELETE /me/blocks/{playerId}', {
    params: { playerId: other.id },
  });
  await model.expect(other.deleted ? 'unblock the deleted' : 'unblock', request);
  player.blocked.delete(other);
}
