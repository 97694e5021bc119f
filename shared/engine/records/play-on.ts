import { message, titleOf, type Message } from '../../messages/message.ts';
import { quote } from '../../text/quote.ts';
import {
  openGame,
  seatsWhere,
  type Game,
  type Holder,
  type MoveContext,
  type Person,
} from '../core/game.ts';
import { at } from '../core/lists.ts';
import { advance } from '../core/play.ts';
import { isOver, type Step } from '../core/position.ts';
import { illegal, Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/rules.ts';
import { rewound, stepsAfterMove, stepsOfMoves } from './replay.ts';

export interface PlayOn {
  id: string;
  person: Person;
  /** How many moves to keep. By default, all. */
  move?: number;
  /** By default, the seats that the person had in a saved game, or else the first person's. */
  seat?: Seat;
  /** By default a computer keeps its level, and a new one has a middling one. */
  level?: string;
}

const cannot = (why: Message) => illegal('cannot-play-on', why);

const isAbout = ({ events }: Step, ...types: string[]) => types.includes(events[0]?.type ?? '');

/** A seat may move before the others are taken, but a game goes on only from its start or later. */
const stepsToStart = (log: Step[]) => log.findIndex((step) => isAbout(step, 'started')) + 1;

/** Two people, or two computers of one level. */
const playsAlike = (one: Holder, other: Holder) =>
  one.type === 'bot' ? other.type === 'bot' && other.level === one.level : other.type !== 'bot';

const allowsHolding = ({ rules, options, seats }: Game, mostSeatsHeld: number) =>
  !rules.checkSetUp?.(options, { seats: seats.length, mostSeatsHeld });

/** The levels that can take the other seats. Where there are none, one person takes every seat. */
export const levelsToPlayOn = (game: Game, ownSeats = 1) =>
  allowsHolding(game, ownSeats) ? Object.keys(game.rules.bots ?? {}) : [];

/** False where neither computers nor one person could take the other seats, at any move. */
const seatsCanBeFilled = (game: Game) =>
  levelsToPlayOn(game).length > 0 || allowsHolding(game, game.seats.length);

/** A new practice game that goes on from a move of a checked record, against computers. */
export function playOn(record: Game, request: PlayOn, moveContext: MoveContext): Game | Refusal {
  const position = positionToPlay(record, request.move);
  if (position instanceof Refusal) return position;
  const own = seatsToTake(position, request.seat, !isOver(record));
  const holders = own instanceof Refusal ? own : holdersFor(position, own, request);
  if (holders instanceof Refusal) return holders;

  // Early moves have yet to count, so a seat's new player is not bound by them.
  const isKept = ({ early, seat = 0 }: Step) =>
    !early || playsAlike(at(position.seats, seat).holder, at(holders, seat));
  const game = openGame(record.rules, {
    ...position,
    id: request.id,
    practice: true,
    createdAt: moveContext.now,
    movedAt: moveContext.now,
    seats: position.seats.map((data, seat) => ({ ...data, holder: holders[seat] ?? data.holder })),
    log: position.log.filter((step) => isKept(step) && !isAbout(step, 'joined', 'vacated')),
  });
  return advance(game, moveContext);
}

/** The position after a move, without the resigning or the timeout that then ended the game. */
export function positionToPlay(record: Game, move?: number): Game | Refusal {
  const { log, rules } = record;
  if (!seatsCanBeFilled(record)) {
    return cannot(message('records.playOn.noComputer', { title: titleOf(rules.kind) }));
  }
  const moves = stepsOfMoves(log).length;
  const kept = move ?? moves;
  if (kept > moves)
    return cannot(message('problems.technical.noSuchMove', { count: moves, move: kept }));

  const endsHere = kept === moves && isOver(record);
  const steps = endsHere
    ? log.findLastIndex((step) => !isAbout(step, 'left', 'ended')) + 1
    : Math.max(stepsAfterMove(log, kept), stepsToStart(log));
  const position = steps === log.length ? record : rewound(record, steps);
  if (position.status === 'waiting') return cannot(message('records.playOn.neverStarted'));
  if (rules.outcome(position.state) || kept >= rules.maxMoves) {
    return cannot(message('records.playOn.over', { move: kept }));
  }
  return position;
}

function seatsToTake(game: Game, asked: Seat | undefined, isSave: boolean): Seat[] | Refusal {
  const playing = seatsWhere(game, (_, seat) => !game.left.includes(seat));
  if (asked !== undefined) {
    if (playing.includes(asked)) return [asked];
    return cannot(
      message('problems.technical.seatNotInPlay', { seat: asked, seats: { or: playing } }),
    );
  }
  const people = playing.filter((seat) => game.seats[seat]?.holder.type === 'person');
  if (people.length === 0) return playing.slice(0, 1);
  return isSave ? people : people.slice(0, 1);
}

function holdersFor(game: Game, own: Seat[], { person, level }: PlayOn): Holder[] | Refusal {
  const { rules, seats } = game;
  const levels = Object.keys(rules.bots ?? {});
  if (level !== undefined && !levels.includes(level)) {
    const asked = { title: rules.title, level: quote(level) };
    if (levels.length === 0) return cannot(message('problems.technical.noLevels', asked));
    return cannot(message('problems.technical.noSuchLevel', { ...asked, known: { or: levels } }));
  }
  // Seats that are passed around keep their names. Those that had none all bear their player's.
  const names = seats.map(({ holder }, seat) =>
    own.includes(seat) && holder.type === 'person' ? holder.name : undefined,
  );
  const areNamed = new Set(names.filter(Boolean)).size > 1;
  const importer = (seat: Seat): Holder => ({
    type: 'person',
    ...person,
    ...(areNamed && { seatName: names[seat] }),
  });
  const middling = levelsToPlayOn(game, own.length)[Math.floor((levels.length - 1) / 2)];
  if (middling === undefined) return seats.map((_, seat) => importer(seat));
  return seats.map(({ holder }, seat) => {
    if (own.includes(seat)) return importer(seat);
    const former = holder.type === 'bot' && levels.includes(holder.level) ? holder.level : middling;
    return { type: 'bot', level: level ?? former };
  });
}
