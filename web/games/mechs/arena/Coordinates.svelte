<!-- @component The letters and numbers of the map. They keep to the edges of its box as it pans. -->
<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { columnLetter } from '../../../../shared/games/mechs/map/tile.ts';

  const { columns, rows }: { columns: number; rows: number } = $props();
</script>

<div class="layer" aria-hidden="true">
  <div class="letters">
    {#each range(columns) as column (column)}<span>{columnLetter(column)}</span>{/each}
  </div>
</div>
<div class="layer" aria-hidden="true">
  <div class="numbers">
    {#each range(rows) as row (row)}<span>{row + 1}</span>{/each}
  </div>
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    color: var(--dim);
    font-size: max(0.625rem, var(--tile) * 0.24);
    font-weight: 600;
    line-height: 1;
    pointer-events: none;
  }

  .letters {
    position: sticky;
    top: 0;
    display: grid;
    grid-auto-columns: var(--tile);
    grid-auto-flow: column;
    justify-items: end;
  }

  .numbers {
    position: sticky;
    left: 0;
    display: grid;
    grid-auto-rows: var(--tile);
    place-items: end start;
    width: max-content;
  }

  span {
    padding: 1px 2px;
    text-shadow:
      0 0 2px var(--night),
      0 0 3px var(--night);
  }
</style>
