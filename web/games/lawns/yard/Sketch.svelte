<!-- @component A corner of a yard, as an illustration. -->
<script lang="ts">
  import { lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { marksOf } from '../../../../shared/games/lawns/yard/marks.ts';
  import YardArt from './YardArt.svelte';

  const {
    rows,
    lawns = [],
    misty,
  }: { rows: string[]; lawns?: string[]; misty?: boolean } = $props();
  const columns = $derived(rows[0]?.length ?? 0);
</script>

<svg
  width={columns * 10}
  height={rows.length * 10}
  viewBox="0 0 {columns * 10} {rows.length * 10}"
  aria-hidden="true"
>
  <YardArt
    lawns={lawns.map(lawnNamed)}
    marks={marksOf({ grid: rows })}
    {misty}
    size={{ width: columns, height: rows.length }}
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    border: 3px solid #27502f;
    border-radius: 8px;
  }
</style>
