<!-- @component The ground, lawns and marks of a yard or a corner of one, inside an SVG. -->
<script lang="ts">
  import type { Size } from '../../../../shared/games/lawns/variant.ts';
  import { allCells, cellAt, pointOf } from '../../../../shared/games/lawns/yard/cell.ts';
  import { cellsOf, type Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { cellsMarked, MARK, type Marks } from '../../../../shared/games/lawns/yard/marks.ts';
  import LawnArt from './LawnArt.svelte';
  import MarkArt from './MarkArt.svelte';

  interface Props {
    lawns: Lawn[];
    marks?: Marks;
    /** Cells that no shot has uncovered lie under mist. */
    misty?: boolean;
    size: Size;
  }

  const { lawns, marks = '', misty = false, size }: Props = $props();

  const points = $derived(allCells(size).map(pointOf));
  const chequers = $derived(
    points.map(({ column, row }) => ((column + row) % 2 ? `M${column}0 ${row}0h10v10h-10z` : '')),
  );
  // Of a lawn that is only bitten, the shooter knows just those cells.
  const scraps = $derived(
    cellsMarked(marks, MARK.bitten).filter((cell) => !lawns.flatMap(cellsOf).includes(cell)),
  );
</script>

<rect width={size.width * 10} height={size.height * 10} rx="1.5" />
<path d={chequers.join('')} />
{#each lawns as lawn, index (index)}
  <LawnArt {lawn} eaten={marks[cellAt(lawn)] === MARK.eaten} />
{/each}
{#each scraps as cell (cell)}
  <LawnArt lawn={{ ...pointOf(cell), length: 1, down: false }} />
{/each}
{#if marks}
  {#each points.map(cellAt) as cell (cell)}<MarkArt
      {cell}
      mark={marks.charAt(cell)}
      {misty}
    />{/each}
{/if}

<style>
  rect {
    fill: var(--ground);
  }

  path {
    fill: var(--ground-dark);
  }
</style>
