import { aTable, person } from '../../../../test/support/game-driver.ts';
import { shapes } from '../index.ts';
import { arrivals } from '../state.ts';

export const custom = (numbers) => ({
  ...{ shapes: 2, colours: 2, sizes: 1, levels: 1, hints: 1 },
  ...numbers,
});

/** A game whose players can peek, and so pick rightly or wrongly at will. */
export function aGame({ players = 1, difficulty, seed, clock } = {}) {
  const holders = ['Ann', 'Bob', 'Cat', 'Dan'].slice(0, players).map(person);
  const table = aTable(shapes, { holders, options: { difficulty }, seed, clock });
  const slotsOf = (seat) =>
    arrivals(table.game.state, table.game.state.runs[seat]).map(({ slot }) => slot);
  const game = Object.assign(table, {
    run: (seat = 0, viewer = seat) => table.view(viewer).runs[seat],
    field: (seat = 0) => game.run(seat).field,
    newest: (seat = 0) => slotsOf(seat).at(-1),
    pick: (slot, seat = 0) => table.play(seat, { type: 'pick', slot }),
    hint: (seat = 0) => table.play(seat, { type: 'hint' }),
    pickWrongly: (seat = 0) => game.pick(slotsOf(seat)[0], seat),
    pickRightly(times, seat = 0) {
      for (let made = 0; made < times; made++) game.pick(game.newest(seat), seat);
      return game;
    },
    endWith(score, seat = 0) {
      game.pickRightly(score, seat).pickWrongly(seat);
      return game;
    },
  });
  return game;
}
