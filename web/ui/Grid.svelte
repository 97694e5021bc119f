<!-- @component An ARIA grid with one tab stop and arrow keys. It fills its positioned parent. -->
<script lang="ts" module>
  export type Input = 'mouse' | 'touch' | 'keyboard';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../shared/engine/core/lists.ts';

  interface Props {
    label: string;
    rows: number;
    columns: number;
    /** Cells are numbered row by row, from 0. */
    describe: (cell: number) => string;
    onchoose?: (cell: number, input: Input) => void;
    /** The arrow keys have led here. */
    onarrive?: (cell: number) => void;
    /** Any other key. Returns whether it had a use. */
    onkey?: (key: string, cell: number) => boolean;
    content?: Snippet<[number]>;
  }

  const { label, rows, columns, describe, onchoose, onarrive, onkey, content }: Props = $props();
  let grid: HTMLElement;
  let cursor = $state(0);
  // Safari says that every click came from a mouse, so this is noted when the pointer goes down.
  let pointer: Input = 'mouse';

  export function focus(cell = cursor) {
    grid.querySelectorAll<HTMLElement>('[role=gridcell]')[cell]?.focus();
  }

  /** Where a key leads from a cell, stopping at the edges. Null if it is not a key for moving. */
  function cellAfterKey({ key, ctrlKey }: KeyboardEvent, cell: number) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const [lastRow, lastColumn] = [rows - 1, columns - 1];
    const places: Record<string, [row: number, column: number]> = {
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, lastColumn)],
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, lastRow), column],
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? lastRow : row, lastColumn],
      PageUp: [0, column],
      PageDown: [lastRow, column],
    };
    const place = places[key];
    return place ? place[0] * columns + place[1] : null;
  }

  function onkeydown(event: KeyboardEvent) {
    const next = cellAfterKey(event, cursor);
    if (next !== null) {
      focus(next);
      onarrive?.(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onchoose?.(cursor, 'keyboard');
    } else if (event.ctrlKey || event.metaKey || !onkey?.(event.key.toLowerCase(), cursor)) {
      return;
    }
    event.preventDefault();
  }
</script>

<div bind:this={grid} role="grid" aria-label={label} aria-readonly={!onchoose}>
  {#each range(rows) as row (row)}
    <div role="row">
      {#each range(columns) as column (column)}
        {const cell = $derived(row * columns + column)}
        <div
          role="gridcell"
          tabindex={cell === cursor ? 0 : -1}
          aria-label={describe(cell)}
          onfocus={() => (cursor = cell)}
          onpointerdown={({ pointerType }) =>
            (pointer = pointerType === 'mouse' ? 'mouse' : 'touch')}
          onclick={() => onchoose?.(cell, pointer)}
          {onkeydown}
        >
          {@render content?.(cell)}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: 1fr;
    -webkit-user-select: none;
    user-select: none;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    position: relative;
    flex: 1;
    border-radius: 18%;
    outline-offset: -1px;
  }

  @media (hover: hover) {
    [aria-readonly='false'] [role='gridcell']:hover {
      background: #fff5;
      cursor: pointer;
    }
  }
</style>
