import * as z from 'zod';
import { range } from '../../engine/core/lists.ts';
import { illegal, notYourTurn } from '../../engine/core/refusal.ts';
import { withEvents } from './twins.ts';

const NUMBERS = range(12);
const event = z.union([
  z.object({ type: z.literal('hid'), secret: z.int() }),
  z.object({ type: z.enum(['guessed', 'quit']), seat: z.int(), guess: z.int().optional() }),
]);

const turnOf = ({ queue }) => queue[0];

/** A sound game, small enough to be broken in one place: take turns to guess a number. */
export const guessing = {
  kind: 'guessing',
  title: 'Guessing',
  version: 1,
  seats: { min: 2, max: 3 },
  maxMoves: 50,
  schemas: {
    options: z.strictObject({}),
    move: z.strictObject({ type: z.literal('guess'), guess: z.int() }),
    event,
    told: event,
    view: z.object({ tried: z.array(z.int()) }),
  },
  refusals: { tried: { reason: 'illegal', meaning: 'This number has been tried.' } },
  setUp: (_options, seats) => ({ secret: null, tried: [], queue: range(seats) }),
  begin: (_state, random) => [{ type: 'hid', secret: random.below(NUMBERS.length) }],
  decide(state, seat, { guess }) {
    if (seat !== turnOf(state)) return notYourTurn();
    if (state.tried.includes(guess)) return illegal('tried', 'That has been tried.');
    return [{ type: 'guessed', seat, guess }];
  },
  apply(state, { type, secret, seat, guess }) {
    if (type === 'hid') return { ...state, secret };
    const others = state.queue.filter((other) => other !== seat);
    if (type === 'quit') return { ...state, queue: others };
    return { ...state, tried: [...state.tried, guess], queue: [...others, seat] };
  },
  moveOf: ([{ guess }]) => ({ type: 'guess', guess }),
  waitingFor: (state) => [turnOf(state)],
  leave: (_state, seat) => [{ type: 'quit', seat }],
  outcome: ({ secret, tried, queue }) =>
    tried.includes(secret) ? { winners: [queue.at(-1)], reason: 'guessed' } : null,
  view: ({ tried }) => ({ tried }),
  tell: (told) => (told.type === 'hid' ? null : told),
  legalMoves: ({ tried }) =>
    NUMBERS.filter((guess) => !tried.includes(guess)).map((guess) => ({ type: 'guess', guess })),
};

export const guessingKit = {
  options: [{}],
  games: 10,
  twin(game) {
    const secret = NUMBERS.findLast((number) => !game.state.tried.includes(number));
    return withEvents(game, (one) => (one.type === 'hid' ? { ...one, secret } : one));
  },
};
