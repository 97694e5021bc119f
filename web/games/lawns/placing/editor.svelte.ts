import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
import { cellName, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
import { faultsOf } from '../../../../shared/games/lawns/yard/layout-faults.ts';
import { randomLayout } from '../../../../shared/games/lawns/yard/random-layout.ts';
import { t } from '../../../language/t.ts';
import { announce } from '../../../ui/announcer.svelte.ts';
import type { Input } from '../../../ui/Grid.svelte';
import { chance } from '../words.ts';
import {
  EMPTY_DRAFT,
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
  draft = $state.raw(EMPTY_DRAFT);
  held = $state.raw<Grip | null>(null);

  readonly lawns = $derived(placedIn(this.draft));
  readonly heldLawn = $derived(this.held && this.draft[this.held.index]);
  readonly forbidden = $derived(this.held ? forbiddenTo(this.draft, this.held.index) : []);
  readonly clashes = $derived(
    faultsOf(this.lawns, GOOSE).filter(({ type }) => type === 'touching'),
  );
  readonly unplaced = $derived(GOOSE.lawns.length - this.lawns.length);

  open(draft: Draft) {
    this.draft = draft;
    this.held = null;
  }

  shuffle = () => this.open(randomLayout(GOOSE, chance));

  clear = () => {
    this.open(EMPTY_DRAFT);
    this.takeUnplaced();
  };

  takeUnplaced(length?: number) {
    const index = this.draft.findIndex(
      (lawn, at) => !lawn && (!length || GOOSE.lawns[at] === length),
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
    if (this.held) this.draft = moved(this.draft, this.held, cell);
  }

  putDown() {
    if (this.heldLawn) announce(t('lawns.placing.putDown', { cells: lawnName(this.heldLawn) }));
    this.takeUnplaced();
  }

  turn = () => {
    if (!this.held || !this.heldLawn) return;
    const pivot = cellsOf(this.heldLawn)[this.held.step];
    this.draft = turned(this.draft, this.held);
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
