import type { GameEvent } from '../../../shared/api/client/index.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import { apply, setUp } from '../../../shared/games/mechs/state.ts';
import type { MechsView } from '../../../shared/games/mechs/types.ts';
import { view } from '../../../shared/games/mechs/view.ts';
import type { TableModel } from '../types.ts';

/** An event that can be drawn on the map. */
export type Deed = Extract<GameEvent<'mechs'>, { type: 'moved' | 'struck' | 'smoked' }>;

const isDeed = (event: GameEvent<'mechs'>): event is Deed =>
  ['moved', 'struck', 'smoked'].includes(event.type);

const beginsMove = (event: GameEvent<'mechs'>) =>
  isDeed(event) || event.type === 'prepared' || event.type === 'turn';

/** Which position the map shows: the present, an event being played out, or an earlier step. */
export class Replay {
  #table: () => TableModel<'mechs'>;
  /** An index into the deeds, while the player steps through them. */
  #step = $state<number | null>(null);

  readonly #deeds = $derived.by(() => this.#table().shown.filter(isDeed));
  readonly deed = $derived.by(() => {
    const { shown, replay } = this.#table();
    // A review's caption is about one move, so the map must not show the deed of an earlier one.
    const latest = replay && shown.findLast(beginsMove);
    return latest && !isDeed(latest) ? undefined : this.#deeds.at(this.#step ?? -1);
  });
  readonly view: MechsView = $derived.by(() => {
    const { game, shown } = this.#table();
    if (this.isPresent) return game.view;
    const last = (this.isStepping && this.deed?.number) || Infinity;
    let state = setUp(game.options);
    for (const event of shown) {
      if (event.number <= last && !isLifeEvent(event)) state = apply(state, event);
    }
    return view(state, game.you);
  });

  constructor(table: () => TableModel<'mechs'>) {
    this.#table = table;
  }

  get isStepping() {
    return this.#step !== null;
  }

  get isPresent() {
    return !this.isStepping && this.#table().pending.length === 0;
  }

  get canStart() {
    return this.isPresent && this.#deeds.length > 0;
  }

  /** Which deed is on show, of all so far, while the player steps through them. */
  get place() {
    return this.#step === null ? null : { step: this.#step + 1, of: this.#deeds.length };
  }

  get isAtFirst() {
    return this.#step === 0;
  }

  get isAtLast() {
    return this.#step === this.#deeds.length - 1;
  }

  /** From the start of the latest turn in which the other side did anything. */
  start = () => {
    const { game, shown } = this.#table();
    const theirs = this.#deeds.findLast(({ seat }) => seat !== game.you)?.number ?? 0;
    const began = shown.findLast(({ type, number }) => type === 'turn' && number < theirs);
    this.#step = this.#deeds.findIndex(({ number }) => number > (began?.number ?? 0));
  };

  /** It stays at the last deed, so that one tap too many cannot fall on the mech's actions. */
  go(steps: number) {
    this.#step = Math.min(Math.max((this.#step ?? 0) + steps, 0), this.#deeds.length - 1);
  }

  stop = () => {
    this.#step = null;
  };
}
