<!-- @component A yard in its hedge, with coordinates: a drawing, and a grid laid over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../../../shared/engine/core/lists.ts';
  import type { Size } from '../../../../shared/games/lawns/variant.ts';
  import { columnName, pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';

  interface Props {
    size: Size;
    /** The cell whose coordinates stand out. */
    pointedAt?: Cell | null;
    small?: boolean;
    /** SVG, ten units to a cell. */
    drawing: Snippet;
    /** Laid exactly over the cells. */
    children: Snippet;
  }

  const { size, pointedAt = null, small, drawing, children }: Props = $props();
  const point = $derived(pointedAt === null ? null : pointOf(pointedAt));
  /** The hedge is 7 units thick where it bears coordinates, and 2 elsewhere. */
  const width = $derived(size.width * 10 + 9);
  const height = $derived(size.height * 10 + 9);
</script>

<div class={['yard', { small }]} style:--width={width} style:--height={height}>
  <svg viewBox="-7 -7 {width} {height}" aria-hidden="true">
    <rect x="-7" y="-7" {width} {height} rx="4" />
    {#each range(size.width) as line (line)}
      <text x={line * 10 + 5} y="-3.4" class={{ lit: line === point?.column }}>
        {columnName(line)}
      </text>
    {/each}
    {#each range(size.height) as line (line)}
      <text x="-3.5" y={line * 10 + 5} class={{ lit: line === point?.row }}>{line + 1}</text>
    {/each}
    {@render drawing()}
  </svg>
  <div class="cells">{@render children()}</div>
</div>

<style>
  /* It fits a square of `--side`. */
  .yard {
    --longer: max(var(--width), var(--height));
    position: relative;
    width: calc(var(--side, 100%) * var(--width) / var(--longer));
    margin-inline: auto;
    -webkit-user-select: none;
    user-select: none;
  }

  svg {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: var(--width) / var(--height);
    overflow: visible;
  }

  rect {
    fill: #27502f;
  }

  text {
    fill: #e4efd2;
    font-size: min(3.9px * var(--longer) / 109, 5px);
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
    inset: calc(700% / var(--height)) calc(200% / var(--width)) calc(200% / var(--height))
      calc(700% / var(--width));
  }
</style>
