import { waitingFor } from '../../../engine/core/game.ts';
import { resign } from '../../../engine/core/leaving.ts';
import { range } from '../../../engine/core/lists.ts';
import { play } from '../../../engine/core/play.ts';
import { scripted } from '../../../engine/core/random.ts';
import { accepted } from '../../../engine/core/refusal.ts';
import { createGame } from '../../../engine/core/seating.ts';
import { snakes } from '../index.ts';

export const optionsWith = (options = {}) => snakes.schemas.options.parse(options);

export const person = (seat) => ({ type: 'person', id: `id-${seat}`, name: `No. ${seat}` });

export const withDice = (...dice) => ({ now: 0, random: scripted(dice.map((die) => die - 1)) });

/** A game with fixed dice, whose pieces start on these squares. */
export function aRace(options = {}, squares = [0, 0], holders = range(squares.length).map(person)) {
  const request = { id: 'race', options: optionsWith(options), holders };
  const created = accepted(createGame(snakes, request, withDice()));
  const race = {
    game: { ...created, state: { ...created.state, squares } },
    get squares() {
      return race.game.state.squares;
    },
    get awaited() {
      return waitingFor(race.game)[0];
    },
    move(seat, move, ...dice) {
      race.game = accepted(play(race.game, seat, move, withDice(...dice)));
      return race;
    },
    /** Dice beyond those of this throw are for whoever throws unasked after it. */
    throws: (...dice) => race.move(race.awaited, { type: 'throw' }, ...dice),
    resigns(seat, ...dice) {
      race.game = accepted(resign(race.game, seat, withDice(...dice)));
      return race;
    },
  };
  return race;
}
