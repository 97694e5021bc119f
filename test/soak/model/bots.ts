import { deepStrictEqual } from 'node:assert';
import { at } from '../../../shared/engine/core/lists.ts';
import { kinds } from '../../../shared/games/kinds.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Player } from './expected-game.ts';
import type { Model } from './model.ts';

export async function stateTerms(model: Model, player: Player) {
  const body = {
    kinds: [at(kinds, model.actions % kinds.length)],
    minSecondsPerTurn: model.actions + 1,
  };
  await model.expect('state terms', player.client.request('PUT /me/accepts', { body }));
  player.accepts = body;
}

export async function checkBots(model: Model, reader: Player) {
  const { bots } = await reader.client.request('GET /lobby', {});
  for (const player of model.everyone) {
    const { name, accepts = null, looks, deleted, blocked } = player;
    const found = bots.find(({ id }) => id === player.id);
    // Other groups may share the server, and fill the list.
    if (!found && bots.length === LIMITS.lobbyBots) continue;
    const isShown = looks.bot && !deleted && !blocked.has(reader) && !reader.blocked.has(player);
    deepStrictEqual(
      found && [found.name, found.accepts],
      isShown ? [name, accepts] : undefined,
      `${reader.name} is shown the bot ${name} wrongly.`,
    );
    if (found?.accepts) model.count('bot with terms');
  }
}
