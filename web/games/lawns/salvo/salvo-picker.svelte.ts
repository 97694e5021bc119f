import { shuffled } from '../../../../shared/engine/core/random.ts';
import { cellName, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsMarked, MARK } from '../../../../shared/games/lawns/yard/marks.ts';
import { draft } from '../../../app/draft.svelte.ts';
import { t } from '../../../language/t.ts';
import type { TableModel } from '../../types.ts';
import { ShotPicker } from '../firing/shot-picker.svelte.ts';
import { chance } from '../words.ts';

/** Choosing a cell adds it to the salvo or takes it out. Only a button fires. */
export class SalvoPicker extends ShotPicker {
  constructor(table: TableModel<'lawns'>) {
    super(table);
    this.chosen = draft<Cell[]>(`salvo:${table.game.id}:${table.game.you}`, []);
  }

  get size() {
    return this.table.game.view.yards[this.target.seat]?.salvo ?? 1;
  }

  /** The salvo may have shrunk since they were chosen, if another tab has had a turn. */
  override get aims() {
    return super.aims.slice(0, this.size);
  }

  protected override aimAt(cell: Cell) {
    const { aims, size, table } = this;
    if (aims.includes(cell)) {
      this.chosen.value = aims.filter((other) => other !== cell);
      return table.say(t('lawnsSalvo.takenOut', { cell: cellName(cell) }));
    }
    if (aims.length === size && size > 1) return table.say(t('lawnsSalvo.full'));
    this.chosen.value = [...aims, cell].slice(-size);
    const isShaded = this.target.marks[cell] === MARK.empty;
    const progress = { cell: cellName(cell), count: this.aims.length, size };
    table.say(t(isShaded ? 'lawnsSalvo.addedShaded' : 'lawnsSalvo.added', progress));
  }

  /** Shaded cells come last, since a salvo must be whole even when nothing else is left. */
  fill = () => {
    const unshot = [MARK.unknown, MARK.empty].flatMap((mark) =>
      shuffled(cellsMarked(this.target.marks, mark), chance),
    );
    const others = unshot.filter((cell) => !this.aims.includes(cell));
    this.chosen.value = [...this.aims, ...others].slice(0, this.size);
  };

  /** A salvo that fails to arrive stays chosen, for another try. */
  async fireSalvo() {
    const wasFired = await this.table.move({ type: 'salvo', cells: this.aims.map(cellName) });
    if (wasFired) this.chosen.value = [];
  }
}
