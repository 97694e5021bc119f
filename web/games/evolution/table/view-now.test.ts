import { expect, test } from 'vitest';
import { pick } from '../../../../shared/engine/core/random.ts';
import { legalMoves } from '../../../../shared/games/evolution/decide/legal-moves.ts';
import { evolution } from '../../../../shared/games/evolution/index.ts';
import { aTable, person } from '../../../../test/support/game-driver.ts';
import { viewNow } from './view-now.ts';

test.each([
  [1, ['base']],
  [null, ['base']],
  [1, ['base', 'time-to-fly']],
])('the events told to seat %s add up to its view, all through a game of %j', (you, sets) => {
  const table = aTable(evolution, { options: { sets }, holders: ['Ann', 'Bob', 'Cy'].map(person) });
  const { options, seats } = table.game;
  for (let [seat] = table.waitingFor(); seat !== undefined; [seat] = table.waitingFor()) {
    const game = { you, options, seats, view: { defendForMe: false } };
    expect(viewNow({ game, shown: table.told(you), pending: [{}] })).toEqual(table.view(you));
    table.play(seat, pick(legalMoves(table.game.state, seat), table.moveContext.random));
  }
  expect(table.view(you).round).toBeGreaterThan(3);
});
