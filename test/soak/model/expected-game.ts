// A game's lifecycle as the docs describe it. Using the engine here would copy the engine's faults.
import type { Client, Game } from '../../../shared/api/client/index.ts';
import type { Accepts } from '../../../shared/api/routes/bots.ts';
import { DAY } from '../../../shared/engine/clocks/time.ts';
import { at } from '../../../shared/engine/core/lists.ts';
import type { Rules } from '../../../shared/engine/core/rules.ts';
import type { Goose } from '../../../shared/goose.ts';

export interface Player {
  id: string;
  client: Client;
  name: string;
  /** Earlier names, which games may still show until the worker has run. */
  staleNames: string[];
  looks: { bot?: true; goose?: Goose };
  /** Games may still show earlier looks until the worker has run. */
  hasNewLooks?: boolean;
  listed?: boolean;
  deleted: boolean;
  blocked: Set<Player>;
  accepts?: Accepts;
}

export interface Seat {
  type: Game['seats'][number]['type'];
  /** Who sits here, or is challenged to. */
  player?: Player;
  /** To whom the seat opens again if it is given back. */
  openTo?: 'invite' | 'anyone';
  left?: boolean;
  deadline?: number;
}

export class ExpectedGame {
  status: Game['status'] = 'waiting';
  winners: number[] = [];
  reason?: string;
  rematch?: ExpectedGame;
  invite?: string;
  rated = false;
  voided = false;
  chat: { player: Player; text: string }[] = [];

  /** Only the rules of its kind know these two, so they are learned from the server. */
  awaited: number[] = [];
  hasMoves = false;
  /** Since the game was last seen, its rules may have passed the turn on, or ended it. */
  rulesHaveActed = true;
  /** Time has changed it, which the server need not show until a write or the worker comes. */
  awaitsWorker = false;
  private touchedAt: number;

  constructor(
    readonly id: string,
    readonly rules: Rules,
    readonly seats: Seat[],
    readonly clock: Game['clock'],
    readonly createdAt: number,
  ) {
    this.touchedAt = createdAt;
    this.startIfFull();
  }

  get isOver() {
    return this.status === 'finished' || this.status === 'cancelled';
  }

  /** Those with a seat who still have their account. */
  get players(): Player[] {
    return this.people.filter((player) => !player.deleted && this.seatsOf(player).length > 0);
  }

  /** Everyone who has a seat or was challenged, deleted or not. */
  get people(): Player[] {
    return [...new Set(this.seats.flatMap(({ player }) => player ?? []))];
  }

  where(test: (seat: Seat) => unknown): number[] {
    return this.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
  }

  seatsOf(player: Player) {
    return this.where((seat) => seat.type === 'person' && seat.player === player);
  }

  challengeTo(player: Player): number | undefined {
    return this.where((seat) => seat.type === 'challenge' && seat.player === player)[0];
  }

  /** Whether one player is shown another's chat. */
  hears(reader: Player, author: Player) {
    const { players } = this;
    return players.includes(reader) && players.includes(author) && !reader.blocked.has(author);
  }

  chatFor(reader: Player): string[] {
    return this.chat.filter(({ player }) => this.hears(reader, player)).map(({ text }) => text);
  }

  overdue(now: number) {
    return this.isOver ? [] : this.where(({ deadline = Infinity }) => deadline <= now);
  }

  canClaim(seat: number, now: number) {
    const overdue = this.overdue(now);
    return overdue.length > 0 && !overdue.includes(seat) && !at(this.seats, seat).left;
  }

  resultFor(player: Player) {
    if (this.status !== 'finished') return this.isOver ? 'cancelled' : null;
    const own = this.seatsOf(player);
    if (own.some((seat) => this.winners.includes(seat))) return 'won';
    const stayed = own.some((seat) => !at(this.seats, seat).left);
    return this.winners.length === 0 && this.seats.length > 1 && stayed ? 'drawn' : 'lost';
  }

  /** The seat that a player would get: one kept for them, else an invited one, else an open one. */
  seatFor(player: Player, hasInvite: boolean): number | undefined {
    const first = (type: Seat['type']) => this.where((seat) => seat.type === type)[0];
    return this.challengeTo(player) ?? (hasInvite ? first('invite') : undefined) ?? first('anyone');
  }

  join(seat: number, player: Player, now: number) {
    const { type } = at(this.seats, seat);
    const openTo = type === 'invite' || type === 'anyone' ? type : undefined;
    this.seats[seat] = { type: 'person', player, openTo };
    this.play(now);
    this.startIfFull();
  }

  /** A move or an order, or anything else after which the rules may pass the turn or end the game. */
  play(now: number) {
    this.rulesHaveActed = true;
    this.touchedAt = now;
  }

  /** What resigning means for a seat: before the start, nobody loses by it. */
  giveUp(seat: number, now: number, reason = 'resigned') {
    const { type, openTo, left } = at(this.seats, seat);
    if (this.isOver || left) return;
    if (this.status === 'active') return this.putOut([seat], reason, now);
    if (!openTo) return this.end('cancelled', type === 'challenge' ? 'declined' : 'cancelled');
    this.seats[seat] = { type: openTo };
    this.play(now);
  }

  timeOut(now: number) {
    const overdue = this.overdue(now);
    const wouldWinByWaiting = !this.hasMoves && !this.playsOnWithout(overdue);
    if (wouldWinByWaiting || this.isEveryoneLate(now)) this.end('cancelled', 'timeout');
    else this.putOut(overdue, 'timeout', now);
  }

  passTime(now: number) {
    if (this.isOver) return;
    const forfeits = this.clock?.onTimeout === 'forfeit' && this.overdue(now).length > 0;
    if (this.status === 'waiting') {
      if (now < this.createdAt + 30 * DAY) return;
      this.end('cancelled', 'lapsed');
    } else if (forfeits || this.isEveryoneLate(now)) this.timeOut(now);
    else if (now >= this.touchedAt + 90 * DAY) this.end('cancelled', 'abandoned');
    else return;
    this.awaitsWorker = true;
  }

  end(status: 'finished' | 'cancelled', reason: string, winners: number[] = []) {
    Object.assign(this, { status, reason, winners, awaited: [] });
    for (const seat of this.seats) seat.deadline = undefined;
  }

  private isEveryoneLate(now: number) {
    return this.overdue(now).length === this.where(({ left }) => !left).length;
  }

  /** The rest play on if there are two, and a person among them. */
  private playsOnWithout(seats: number[]) {
    const staying = this.seats.filter(({ left }, seat) => !left && !seats.includes(seat));
    return staying.length >= 2 && staying.some(({ type }) => type === 'person');
  }

  private putOut(seats: number[], reason: string, now: number) {
    for (const seat of seats) at(this.seats, seat).left = true;
    if (this.playsOnWithout([])) this.play(now);
    else
      this.end(
        'finished',
        reason,
        this.where(({ left }) => !left),
      );
  }

  private startIfFull() {
    if (this.seats.every(({ type }) => type === 'person' || type === 'bot')) this.status = 'active';
  }
}
