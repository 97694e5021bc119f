<!-- @component A yard in its hedge, with coordinates: a drawing, and a grid laid over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
  import { columnName, pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';

  interface Props {
    /** The cell whose coordinates stand out. */
    pointedAt?: Cell | null;
    small?: boolean;
    /** SVG, ten units to a cell. */
    drawing: Snippet;
    /** Laid exactly over the hundred cells. */
    children: Snippet;
  }

  const { pointedAt = null, small, drawing, children }: Props = $props();
  const point = $derived(pointedAt === null ? null : pointOf(pointedAt));
</script>

<div class={['yard', { small }]}>
  <svg viewBox="-7 -7 109 109" aria-hidden="true">
    <rect x="-7" y="-7" width="109" height="109" rx="4" />
    {#each range(GOOSE.width) as line (line)}
      <text x={line * 10 + 5} y="-3.4" class={{ lit: line === point?.column }}>
        {columnName(line)}
      </text>
      <text x="-3.5" y={line * 10 + 5} class={{ lit: line === point?.row }}>{line + 1}</text>
    {/each}
    {@render drawing()}
  </svg>
  <div class="cells">{@render children()}</div>
</div>

<style>
  .yard {
    position: relative;
    -webkit-user-select: none;
    user-select: none;
  }

  svg {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    overflow: visible;
  }

  rect {
    fill: #27502f;
  }

  text {
    fill: #e4efd2;
    font-size: 3.9px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .small text {
    font-size: 5.4px;
    letter-spacing: -0.08em;
  }

  text.lit {
    fill: var(--gold);
    font-size: 5.4px;
  }

  .cells {
    position: absolute;
    inset: calc(700% / 109) calc(200% / 109) calc(200% / 109) calc(700% / 109);
  }
</style>
