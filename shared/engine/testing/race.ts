import * as z from 'zod';
import { notYourTurn } from '../core/refusal.ts';

const nextTurn = ({ turn, scores, out }) => {
  let seat = turn;
  do seat = (seat + 1) % scores.length;
  while (out.includes(seat));
  return seat;
};

/** A tiny game for testing the engine: take turns to step, or to think in secret, up to a goal. */
export const race = {
  kind: 'race',
  title: 'Race',
  version: 1,
  seats: { min: 1, max: 4 },
  maxMoves: 30,
  schemas: { options: z.object({ goal: z.int().default(3) }) },
  setUp: ({ goal }, seats) => ({ goal, scores: Array(seats).fill(0), turn: 0, out: [] }),
  decide: (state, seat, { type }) => (seat === state.turn ? [{ type, seat }] : notYourTurn()),
  apply(state, { type, seat }) {
    if (type === 'think') return state;
    const next =
      type === 'step'
        ? { ...state, scores: state.scores.with(seat, state.scores[seat] + 1) }
        : { ...state, out: [...state.out, seat] };
    return seat === state.turn ? { ...next, turn: nextTurn(next) } : next;
  },
  waitingFor: ({ turn }) => [turn],
  leave: (_, seat) => [{ type: 'drop', seat }],
  outcome: ({ scores, goal }) =>
    scores.includes(goal) ? { winners: [scores.indexOf(goal)], reason: 'goal' } : null,
  view: ({ scores }) => ({ scores }),
  tell: (event, viewer) => (event.type === 'think' && viewer !== event.seat ? null : event),
  bots: { easy: { move: () => ({ type: 'step' }) } },
};
