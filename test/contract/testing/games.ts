import { range } from '../../../shared/engine/core/lists.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import { pick } from '../../../shared/engine/core/random.ts';
import { loadRules } from '../../../shared/games/kinds.ts';
import { made } from './scene.ts';

/** A game of any kind, with a new player in each seat. By default, two where that is allowed. */
export async function aGameOf(api, kind, seats?, options?) {
  const { min, max } = (await loadRules(kind)).seats;
  const players = [];
  for (const seat of range(seats ?? Math.min(Math.max(min, 2), max))) {
    players.push(await api.signUp(`Goose ${seat + 1}`));
  }
  const [creator, ...guests] = players;
  const opponents = guests.map(() => ({ type: 'invite' }));
  const { id, invite } = await made(creator.post('/games', { kind, opponents, options }));
  for (const guest of guests) await made(guest.post(`/games/${id}/join`, { invite }));
  return { id, players };
}

/** A legal move and who may make it, from what the API shows. Null once the game is over. */
export async function nextMove({ id, players }, random, seat?) {
  seat ??= (await made(players[0].get(`/games/${id}`))).waitingFor[0];
  if (seat === undefined) return null;
  const player = players[seat] ?? players[0];
  const { kind, options, view, moves } = await made(player.get(`/games/${id}`));
  const [weakest] = Object.values((await loadRules(kind)).bots ?? {});
  if (!weakest) return { player, move: pick(moves, random) };
  const told = (await made(player.get(`/games/${id}/events`))).events;
  const events = told.filter((event) => !isLifeEvent(event));
  return { player, move: weakest.move({ seat, options, view, events, moves }, random) };
}

/** Makes up to `most` moves, and says how many there were before the game ended. */
export async function playMoves(game, most, random) {
  for (let moves = 0; moves < most; moves++) {
    const next = await nextMove(game, random);
    if (!next) return moves;
    await made(next.player.post(`/games/${game.id}/moves`, next.move));
  }
  return most;
}
