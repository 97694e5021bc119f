import { expect, it } from 'vitest';
import { presentEvents, presentGame } from '../../shared/api/present.ts';
import { seatsWhere } from '../../shared/engine/core/game.ts';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { runTrial } from '../../shared/games/testing/play-outs.ts';
import { pack, PLAYER_ID, unpack } from './saved-game.ts';

const onDevice = (game) => ({
  ...game,
  clock: null,
  seats: game.seats.map(({ holder, orders }) => ({
    holder: { ...holder, id: PLAYER_ID },
    deadline: null,
    orders,
  })),
});

const shownBy = (game) =>
  seatsWhere(game, () => true).map((seat) => [
    presentGame(game, { playerId: PLAYER_ID, origin: '' }, seat),
    presentEvents(game, seat),
  ]);

it.each(kinds)('a game of %s comes back from storage as it was, with any options', async (kind) => {
  const rules = await loadRules(kind);
  const { conformance } = await import(`../../shared/games/${kind}/testing/conformance.ts`);
  const fullTable = { ...rules, seats: { min: rules.seats.max, max: rules.seats.max } };
  const { playouts } = runTrial(fullTable, { ...conformance, games: 1 });
  expect(playouts).toHaveLength(conformance.options.length);

  for (const { samples, end } of playouts) {
    for (const game of [samples[1].game, samples.at(-1).game, end].map(onDevice)) {
      expect(shownBy(await unpack(structuredClone(pack(game))))).toEqual(shownBy(game));
    }
  }
});
