import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { message } from '../../../../shared/messages/message.ts';
import { t } from '../../../language/t.ts';
import { announce } from '../../../ui/announcer.svelte.ts';
import type { TableModel } from '../../types.ts';
import { moveInSandbox } from '../sandbox/move.ts';
import { viewNow } from '../table/view-now.ts';
import {
  isAllowed,
  put,
  type Held,
  type Outcome,
  type Place,
  type Refused,
  type Turn,
} from './intent.ts';
import { offersFor } from './offers.ts';
import { promptFor } from './prompt.ts';
import { isAimed, usesOf } from './uses.ts';

/** A move in the making. Dragging, tapping and the keyboard all come down to `hold` and `put`. */
export class Picker {
  readonly table: TableModel<'evolution'>;
  readonly turn: Turn;
  held = $state.raw<Held | null>(null);
  refusal = $state.raw<Refused | null>(null);
  /** Where the pointer is while it drags, in the window, and the place under it. */
  drag = $state.raw<{ x: number; y: number; over: Place | null } | null>(null);

  constructor(table: TableModel<'evolution'>) {
    this.table = table;
    const view = $derived(viewNow(table));
    this.turn = $derived({ view, moves: table.canMove ? (table.game.moves ?? []) : [] });
  }

  /** The viewer has a seat in a game that goes on, and so may give standing orders. */
  get isPlaying() {
    const { game, replay } = this.table;
    return !replay && game.status === 'active' && game.seats[game.you ?? -1]?.left === false;
  }

  get offers() {
    return offersFor(this.turn, this.held);
  }

  /** What is held is to be put somewhere, and was not picked up only to be read. */
  get isPlacing() {
    const { held, turn } = this;
    if (!held || turn.moves.length === 0) return false;
    return held.type !== 'feature' || isAimed(turn, held);
  }

  outcomeAt(place: Place): Outcome | null {
    return this.held && this.isPlacing ? put(this.turn, this.held, place) : null;
  }

  isLit(place: Place) {
    const outcome = this.outcomeAt(place);
    return outcome !== null && isAllowed(outcome);
  }

  holds(thing: Held) {
    return this.held !== null && nameOf(this.held) === nameOf(thing);
  }

  hold(held: Held | null) {
    this.held = held;
    this.refusal = null;
    if (held && this.table.canMove) announce(promptFor(this.turn, held));
  }

  /** A second tap lets go, or uses a trait that can be used in just one way. */
  tap(thing: Held) {
    if (!this.holds(thing)) return this.hold(thing);
    const [move, other] = thing.type === 'feature' ? usesOf(this.turn, thing) : [];
    if (move && !other && !this.isPlacing) void this.send(move);
    else this.hold(null);
  }

  put(place: Place) {
    this.follow(this.outcomeAt(place) ?? { refusal: message('evolution.prompt.cardFirst') });
  }

  follow(outcome: Outcome) {
    if ('move' in outcome) return void this.send(outcome.move);
    if ('held' in outcome) return this.hold(outcome.held);
    this.refusal = outcome.refusal;
    announce(t(outcome.refusal));
  }

  send(move: EvolutionMove) {
    const { table } = this;
    this.hold(null);
    return table.game.view.sandbox ? table.write(moveInSandbox(move)) : table.move(move);
  }
}

function nameOf(held: Held) {
  if (held.type === 'feature') return `${held.animal} ${held.feature.id}`;
  if (held.type === 'loose') return `loose ${held.trait}`;
  return held.type === 'card' ? held.card : held.type;
}
