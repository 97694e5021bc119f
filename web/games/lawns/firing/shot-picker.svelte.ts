import { opponentOf } from '../../../../shared/games/lawns/state.ts';
import {
  cellName,
  cellNamed,
  MAX_PLANNED_SHOTS,
  type Cell,
} from '../../../../shared/games/lawns/yard/cell.ts';
import { MARK } from '../../../../shared/games/lawns/yard/marks.ts';
import { draft } from '../../../app/draft.svelte.ts';
import { t } from '../../../language/t.ts';
import type { Input } from '../../../ui/Grid.svelte';
import type { TableModel } from '../../types.ts';
import { stateOf, yardNow } from './yard-now.ts';

interface Sketch {
  cells: Cell[];
  finish: boolean;
}

/** What choosing a cell of the opponent's yard does: aim, fire, or add it to a plan. */
export class ShotPicker {
  #draft: { value: Sketch | null };
  protected chosen = $state({ value: [] as Cell[] });
  protected table: TableModel<'lawns'>;

  readonly target = $derived.by(() => yardNow(this.table, opponentOf(this.table.game.you ?? 0)));

  constructor(table: TableModel<'lawns'>) {
    this.table = table;
    this.#draft = draft<Sketch | null>(`plan:${table.game.id}:${table.game.you}`, null);
  }

  /** The plan being drawn up, which the server does not have yet. It outlives a reload. */
  get sketch() {
    return this.table.game.status === 'active' ? this.#draft.value : null;
  }

  set sketch(sketch) {
    this.#draft.value = sketch;
  }

  get aims(): Cell[] {
    const isOpen = this.table.game.status === 'active' && !this.sketch;
    return isOpen ? this.chosen.value.filter((cell) => !this.isShot(cell)) : [];
  }

  get planned(): Cell[] {
    const cells = this.sketch?.cells ?? this.table.game.view.plan?.cells.map(cellNamed) ?? [];
    return cells.filter((cell) => this.target.marks[cell] === MARK.unknown);
  }

  choose = (cell: Cell, input: Input) => {
    const table = this.table;
    if (this.isShot(cell)) {
      return table.say(
        t('lawns.firing.alreadyShot', { cell: cellName(cell), state: stateOf(this.target, cell) }),
      );
    }
    if (this.sketch) return this.#togglePlanned(this.sketch, cell);
    if (table.busy || table.pending.length > 0) return;
    if (!table.canMove) return table.say(t('lawns.firing.notYet'));
    this.aimAt(cell, input);
  };

  protected aimAt(cell: Cell, input: Input): void {
    const name = cellName(cell);
    const isShaded = this.target.marks[cell] === MARK.empty;
    if (this.aims.includes(cell) || (input !== 'touch' && !isShaded)) return void this.fire(cell);
    this.chosen.value = [cell];
    this.table.say(
      isShaded
        ? t('lawns.firing.ruledOut', { cell: name })
        : t('lawns.firing.aiming', { cell: name }),
    );
  }

  /** The cell stays only aimed at until the server has answered. */
  async fire(cell: Cell) {
    this.chosen.value = [cell];
    await this.table.move({ type: 'fire', cell: cellName(cell) });
    this.chosen.value = [];
  }

  beginPlan = () => {
    this.sketch = { cells: this.planned, finish: this.table.game.view.plan?.finish ?? true };
    this.table.say(t('lawns.plan.how'));
  };

  endPlan = () => {
    this.sketch = null;
    this.table.say('');
  };

  /** Sending the saved plan again ends its pause. */
  savePlan = async () => {
    const cells = this.planned.map(cellName);
    const finish = cells.length > 0 && (this.sketch ?? this.table.game.view.plan)?.finish;
    const { version } = this.table.game;
    if (!(await this.table.move({ type: 'plan', cells, finish }))) return;
    this.sketch = null;
    if (this.table.game.version > version) return;
    this.table.say(cells.length > 0 ? t('lawns.plan.saved') : t('lawns.plan.dropped'));
  };

  #togglePlanned(sketch: { cells: Cell[] }, cell: Cell) {
    const cells = this.planned;
    if (cells.includes(cell)) sketch.cells = cells.filter((other) => other !== cell);
    else if (this.target.marks[cell] === MARK.empty) this.table.say(t('lawns.plan.ruledOut'));
    else if (cells.length < MAX_PLANNED_SHOTS) sketch.cells = [...cells, cell];
    else this.table.say(t('lawns.plan.full', { count: MAX_PLANNED_SHOTS }));
  }

  protected isShot(cell: Cell) {
    const mark = this.target.marks[cell];
    return mark !== MARK.unknown && mark !== MARK.empty;
  }
}
