import { message } from '../../messages/message.ts';
import { quote } from '../../text/quote.ts';
import {
  challengesTo,
  openGame,
  presentPeople,
  seatsOf,
  seatsWhere,
  withSeat,
  type Clock,
  type Game,
  type Holder,
  type MoveContext,
  type Person,
} from './game.ts';
import { at } from './lists.ts';
import { advance, gameOver } from './play.ts';
import { checkRatedHolders, checkRatedOptions } from './rated.ts';
import { illegal, notNow, type Refusal } from './refusal.ts';
import type { Rules, Seat } from './rules.ts';
import { takeLifeStep } from './steps.ts';

const DEFAULT_CLOCK: Clock = { secondsPerTurn: 3 * 24 * 60 * 60, onTimeout: 'claim' };

export interface NewGame {
  id: string;
  options: unknown;
  /** The creator first. */
  holders: Holder[];
  /** Left out: the default clock, or none in a game with one person. */
  clock?: Clock | null;
  /** Kept only if a seat is invited. */
  invite?: string;
  rated?: boolean;
  leagueId?: string;
}

const isEmpty = ({ type }: Holder) => type !== 'person' && type !== 'bot';

export function createGame(
  rules: Rules,
  request: NewGame,
  moveContext: MoveContext,
): Game | Refusal {
  const { id, options, holders, clock, invite, rated } = request;
  const refusal =
    checkHolders(rules, holders) ??
    (rated ? (checkRatedHolders(holders) ?? checkRatedOptions(rules, options)) : null) ??
    rules.checkSetUp?.(options, tableOf(holders));
  if (refusal) return refusal;

  const seats = holders.map((holder) => ({ holder, deadline: null, orders: null }));
  const alone = !holders.some(isEmpty) && presentPeople({ seats }).length <= 1;
  const game = openGame(rules, {
    id,
    kind: rules.kind,
    rulesVersion: rules.version,
    options,
    clock: clock === undefined ? (alone ? null : DEFAULT_CLOCK) : clock,
    practice: rules.isPractice?.(options) ?? false,
    ...(rated && { rated }),
    createdAt: moveContext.now,
    movedAt: moveContext.now,
    invite: holders.some(({ type }) => type === 'invite') ? (invite ?? null) : null,
    ...(request.leagueId !== undefined && { leagueId: request.leagueId }),
    seats,
    log: [],
  });
  return startIfFull(game, moveContext);
}

/** Seats a person. One who has a seat already keeps it, and gets no second one. */
export function join(
  game: Game,
  person: Person,
  invited: boolean,
  moveContext: MoveContext,
): Game | Refusal {
  if (seatsOf(game, person.id).length > 0) return game;
  if (game.status === 'cancelled') return gameOver();

  const open = (type: Holder['type']) => seatsWhere(game, ({ holder }) => holder.type === type);
  const [seat] = [
    ...challengesTo(game, person.id),
    ...(invited ? open('invite') : []),
    ...open('anyone'),
  ];
  if (seat === undefined) {
    return notNow('seat-taken', message('problems.game.seatTaken'));
  }
  const { type } = at(game.seats, seat).holder;
  const came = type === 'invite' || type === 'anyone' ? { came: type } : {};
  const holder: Holder = { type: 'person', ...person, ...came };
  const seated = withSeat(game, seat, { holder });
  return startIfFull(takeLifeStep(seated, { type: 'joined', seat }, moveContext), moveContext);
}

/** Frees a seat before the start. It becomes invited or open again, as it was before. */
export function vacate(
  game: Game,
  seat: Seat,
  to: 'invite' | 'anyone',
  moveContext: MoveContext,
): Game {
  const vacated = withSeat(game, seat, { holder: { type: to }, orders: null });
  return takeLifeStep(vacated, { type: 'vacated', seat }, moveContext);
}

function startIfFull(game: Game, moveContext: MoveContext): Game {
  if (game.seats.some(({ holder }) => isEmpty(holder))) return game;
  const started = takeLifeStep(game, { type: 'started' }, moveContext, (random) =>
    game.rules.begin?.(game.state, random),
  );
  return advance(started, moveContext);
}

function tableOf(holders: Holder[]) {
  const ids = holders.flatMap((holder) => (holder.type === 'person' ? [holder.id] : []));
  const held = ids.map((id) => ids.filter((other) => other === id).length);
  return { seats: holders.length, mostSeatsHeld: Math.max(0, ...held) };
}

function checkHolders({ title, seats, bots = {} }: Rules, holders: Holder[]): Refusal | null {
  const [count, least, most] = [holders.length, seats.min, seats.max];
  if (count < least || count > most) {
    const why =
      least === most
        ? message('problems.technical.playerCount', { title, most, count })
        : message('problems.technical.playerRange', { title, least, most, count });
    return illegal('bad-opponents', why);
  }
  const levels = Object.keys(bots);
  for (const holder of holders) {
    if (holder.type !== 'bot' || levels.includes(holder.level)) continue;
    const asked = { title, level: quote(holder.level) };
    const why =
      levels.length > 0
        ? message('problems.technical.noSuchLevel', { ...asked, known: { or: levels } })
        : message('problems.technical.noComputer', asked);
    return illegal('bad-opponents', why);
  }
  return null;
}
