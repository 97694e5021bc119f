import { shuffled } from '../../../../shared/engine/core/random.ts';
import {
  cellName,
  cellNamed,
  MAX_PLANNED_SHOTS,
  type Cell,
} from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsMarked, MARK } from '../../../../shared/games/lawns/yard/marks.ts';
import { draft } from '../../../app/draft.svelte.ts';
import { t } from '../../../language/t.ts';
import type { Input } from '../../../ui/Grid.svelte';
import type { TableModel } from '../../types.ts';
import { chance } from '../words.ts';
import { stateOf, type YardNow } from './yard-now.ts';

interface Sketch {
  cells: Cell[];
  finish: boolean;
}

/** What choosing a cell of the opponent's yard does: aim, fire, or add it to a plan. */
export class ShotPicker {
  #draft: { value: Sketch | null };
  #aim = $state<Cell | null>(null);
  #table: TableModel<'lawns'>;
  #target: () => YardNow;

  constructor(table: TableModel<'lawns'>, target: () => YardNow) {
    this.#table = table;
    this.#target = target;
    this.#draft = draft<Sketch | null>(`plan:${table.game.id}:${table.game.you}`, null);
  }

  /** The plan being drawn up, which the server does not have yet. It outlives a reload. */
  get sketch() {
    return this.#table.game.status === 'active' ? this.#draft.value : null;
  }

  set sketch(sketch) {
    this.#draft.value = sketch;
  }

  get aim() {
    const isOpen = this.#aim !== null && !this.#isShot(this.#aim) && !this.sketch;
    return isOpen && this.#table.game.status === 'active' ? this.#aim : null;
  }

  get planned(): Cell[] {
    const cells = this.sketch?.cells ?? this.#table.game.view.plan?.cells.map(cellNamed) ?? [];
    return cells.filter((cell) => this.#target().marks[cell] === MARK.unknown);
  }

  choose = (cell: Cell, input: Input) => {
    const table = this.#table;
    const name = cellName(cell);
    if (this.#isShot(cell)) {
      return table.say(
        t('lawns.firing.alreadyShot', { cell: name, state: stateOf(this.#target(), cell) }),
      );
    }
    if (this.sketch) return this.#togglePlanned(this.sketch, cell);
    if (table.busy || table.pending.length > 0) return;
    if (!table.canMove) return table.say(t('lawns.firing.notYet'));

    const isShaded = this.#target().marks[cell] === MARK.empty;
    if (cell === this.aim || (input !== 'touch' && !isShaded)) return void this.fire(cell);
    this.#aim = cell;
    table.say(
      isShaded
        ? t('lawns.firing.ruledOut', { cell: name })
        : t('lawns.firing.aiming', { cell: name }),
    );
  };

  /** The cell stays only aimed at until the server has answered. */
  async fire(cell: Cell) {
    this.#aim = cell;
    await this.#table.move({ type: 'fire', cell: cellName(cell) });
    this.#aim = null;
  }

  beginPlan = () => {
    this.sketch = { cells: this.planned, finish: this.#table.game.view.plan?.finish ?? true };
    this.#table.say(t('lawns.plan.how'));
  };

  fillPlan = () => {
    if (!this.sketch) return;
    const chosen = this.planned;
    const open = cellsMarked(this.#target().marks, MARK.unknown).filter(
      (at) => !chosen.includes(at),
    );
    this.sketch.cells = [...chosen, ...shuffled(open, chance)].slice(0, MAX_PLANNED_SHOTS);
  };

  endPlan = () => {
    this.sketch = null;
    this.#table.say('');
  };

  /** Sending the saved plan again ends its pause. */
  savePlan = async () => {
    const cells = this.planned.map(cellName);
    const finish = cells.length > 0 && (this.sketch ?? this.#table.game.view.plan)?.finish;
    const { version } = this.#table.game;
    if (!(await this.#table.move({ type: 'plan', cells, finish }))) return;
    this.sketch = null;
    if (this.#table.game.version > version) return;
    this.#table.say(cells.length > 0 ? t('lawns.plan.saved') : t('lawns.plan.dropped'));
  };

  #togglePlanned(sketch: { cells: Cell[] }, cell: Cell) {
    const cells = this.planned;
    if (cells.includes(cell)) sketch.cells = cells.filter((other) => other !== cell);
    else if (this.#target().marks[cell] === MARK.empty) this.#table.say(t('lawns.plan.ruledOut'));
    else if (cells.length < MAX_PLANNED_SHOTS) sketch.cells = [...cells, cell];
    else this.#table.say(t('lawns.plan.full', { count: MAX_PLANNED_SHOTS }));
  }

  #isShot(cell: Cell) {
    const mark = this.#target().marks[cell];
    return mark !== MARK.unknown && mark !== MARK.empty;
  }
}
