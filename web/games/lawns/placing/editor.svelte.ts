import type { Variant } from '../../../../shared/games/lawns/variant.ts';
import { cellName, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
import { faultsOf } from '../../../../shared/games/lawns/yard/layout-faults.ts';
import { randomLayout } from '../../../../shared/games/lawns/yard/random-layout.ts';
import { t } from '../../../language/t.ts';
import { announce } from '../../../ui/announcer.svelte.ts';
import type { Input } from '../../../ui/Grid.svelte';
import { chance } from '../words.ts';
import {
  emptyDraft,
  forbiddenTo,
  gripAt,
  moved,
  placedIn,
  turned,
  type Draft,
  type Grip,
} from './draft.ts';

/** A draft and the lawn in the hand. Fingers, the mouse and the keys all work through it. */
export class Editor {
  readonly variant: Variant;
  draft = $state.raw<Draft>([]);
  held = $state.raw<Grip | null>(null);

  readonly lawns = $derived(placedIn(this.draft));
  readonly heldLawn = $derived(this.held && this.draft[this.held.index]);
  readonly forbidden = $derived.by(() =>
    this.held ? forbiddenTo(this.variant, this.draft, this.held.index) : [],
  );
  readonly clashes = $derived.by(() =>
    faultsOf(this.lawns, this.variant).filter(({ type }) => type === 'touching'),
  );
  readonly unplaced = $derived(this.draft.length - this.lawns.length);

  constructor(variant: Variant) {
    this.variant = variant;
  }

  open(draft: Draft) {
    this.draft = draft;
    this.held = null;
  }

  shuffle = () => this.open(randomLayout(this.variant, chance));

  clear = () => {
    this.open(emptyDraft(this.variant));
    this.takeUnplaced();
  };

  takeUnplaced(length?: number) {
    const index = this.draft.findIndex(
      (lawn, at) => !lawn && (!length || this.variant.lawns[at] === length),
    );
    this.held = index < 0 ? null : { index, step: 0 };
  }

  /** A tap takes a lawn, turns the one that is held, or sends that one to a free cell. */
  choose = (cell: Cell, input: Input) => {
    const grip = gripAt(this.draft, cell);
    if (this.heldLawn && input === 'keyboard') return this.putDown();
    if (this.heldLawn && cellsOf(this.heldLawn).includes(cell)) {
      this.#holdBy(cell);
      return this.turn();
    }
    if (grip) {
      this.held = grip;
      return announce(t('lawns.placing.pickedUp'));
    }
    if (!this.held) return;
    this.moveTo(cell);
    this.putDown();
  };

  /** The arrow keys carry a lawn along. */
  carryTo = (cell: Cell) => this.heldLawn && this.moveTo(cell);

  moveTo(cell: Cell) {
    if (this.held) this.draft = moved(this.variant, this.draft, this.held, cell);
  }

  putDown() {
    if (this.heldLawn) announce(t('lawns.placing.putDown', { cells: lawnName(this.heldLawn) }));
    this.takeUnplaced();
  }

  turn = () => {
    if (!this.held || !this.heldLawn) return;
    const pivot = cellsOf(this.heldLawn)[this.held.step];
    this.draft = turned(this.variant, this.draft, this.held);
    this.#holdBy(pivot);
    announce(t('lawns.placing.turned', { cells: lawnName(this.heldLawn) }));
  };

  press = (key: string, cell: Cell): boolean => {
    if (key === 'escape') this.held = null;
    if (key !== 'r') return key === 'escape';
    const before = this.held;
    if (!this.heldLawn) this.held = gripAt(this.draft, cell);
    this.turn();
    if (before?.index !== this.held?.index) this.held = before;
    return true;
  };

  describe = (cell: Cell): string => {
    const name = cellName(cell);
    const grip = gripAt(this.draft, cell);
    const lawn = grip && this.draft[grip.index];
    const facts = lawn
      ? [
          t('lawns.cells.lawnOf', { length: lawn.length }),
          lawn === this.heldLawn && t('lawns.cells.held'),
          this.clashes.some(({ cells }) => cells.includes(name)) && t('lawns.cells.touching'),
        ]
      : [t(this.forbidden.includes(cell) ? 'lawns.cells.tooClose' : 'lawns.cells.empty')];
    return [name, ...facts].filter(Boolean).join(', ');
  };

  #holdBy(cell: Cell | undefined) {
    if (!this.held || !this.heldLawn || cell === undefined) return;
    this.held = { ...this.held, step: cellsOf(this.heldLawn).indexOf(cell) };
  }
}
