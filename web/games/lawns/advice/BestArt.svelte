<!-- @component The frame around the best shot, with a star so that colour need not tell it. -->
<script lang="ts" module>
  import type { Move } from '../../../../shared/api/client/index.ts';
  import { cellNamed, pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';

  export function cellsFiredBy(move?: Move<'lawns'> | null): Cell[] {
    if (move?.type === 'salvo') return move.cells.map(cellNamed);
    return move?.type === 'fire' ? [cellNamed(move.cell)] : [];
  }
</script>

<script lang="ts">
  const { cell }: { cell: Cell } = $props();
  const { column, row } = $derived(pointOf(cell));
</script>

<g transform="translate({column * 10} {row * 10})">
  <rect width="10" height="10" rx="2" />
  <path d="m9.4-2.4 .9 1.9 2 .3-1.5 1.4 .4 2.1-1.8-1-1.8 1 .4-2.1-1.5-1.4 2-.3z" />
</g>

<style>
  rect {
    fill: none;
    stroke: var(--focus);
    stroke-width: 1;
  }

  path {
    fill: var(--gold);
    stroke: var(--outline);
    stroke-width: 0.4;
    stroke-linejoin: round;
  }
</style>
