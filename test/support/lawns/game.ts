import { lawns } from '../../../shared/games/lawns/index.ts';
import { aTable } from '../game-driver.ts';

export const YARD = 'A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5'.split(' ');

/** Both have placed, and seat 0 shoots first. */
export function aGame({ yards = [YARD, YARD], first = 0, options, ...rest } = {}) {
  const table = aTable(lawns, { options: { first, ...options }, ...rest });
  yards.forEach((layout, seat) => table.play(seat, { type: 'place', lawns: layout }));
  return Object.assign(table, {
    fire: (cell, seat = table.waitingFor()[0]) => table.play(seat, { type: 'fire', cell }),
    salvo: (cells, seat = table.waitingFor()[0]) => table.play(seat, { type: 'salvo', cells }),
    plan: (seat, cells, finish) => table.play(seat, { type: 'plan', cells, finish }),
  });
}

export const CLASSIC_YARD = 'A1-E1 A2-D2 A3-C3 A4-C4 A5-B5'.split(' ');
