import type { GameEvent } from '../../../shared/api/client/index.ts';
import { isLifeEvent } from '../../../shared/engine/position.ts';
import { apply, setUp } from '../../../shared/games/mechs/state.ts';
import type { MechsView } from '../../../shared/games/mechs/types.ts';
import { view } from '../../../shared/games/mechs/view.ts';
import type { Table } from '../contract.ts';

/** An event that there is something to see of. */
export type Deed = Extract<GameEvent<'mechs'>, { type: 'moved' | 'struck' | 'smoked' }>;

const isDeed = (event: GameEvent<'mechs'>): event is Deed =>
  ['moved', 'struck', 'smoked'].includes(event.type);

/** The moment on show: the present, one being played out, or one that the player went back to. */
export class Replay {
  #table: () => Table<'mechs'>;
  /** An index into the deeds, while the player steps through them. */
  #step = $state<number | null>(null);

  readonly #deeds = $derived.by(() => this.#table().shown.filter(isDeed));
  readonly deed = $derived(this.#deeds.at(this.#step ?? -1));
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

  constructor(table: () => Table<'mechs'>) {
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

  get isAtFirst() {
    return this.#step === 0;
  }

  /** From the start of the latest turn in which the other side did anything. */
  start = () => {
    const { game, shown } = this.#table();
    const theirs = this.#deeds.findLast(({ seat }) => seat !== game.you)?.number ?? 0;
    const began = shown.findLast(({ type, number }) => type === 'turn' && number < theirs);
    this.#step = this.#deeds.findIndex(({ number }) => number > (began?.number ?? 0));
  };

  /** A step past the latest deed leads back to the present. */
  go(steps: number) {
    const step = Math.max((this.#step ?? 0) + steps, 0);
    this.#step = step < this.#deeds.length ? step : null;
  }

  stop = () => {
    this.#step = null;
  };
}
