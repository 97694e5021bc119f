<!-- @component Over a yard: its latest shots, the planned ones, and those being aimed. -->
<script lang="ts">
  import type { Size } from '../../../../shared/games/lawns/variant.ts';
  import { pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';

  interface Props {
    lastShots: Cell[];
    planned: Cell[];
    aims: Cell[];
    size: Size;
  }

  const { lastShots, planned, aims, size }: Props = $props();

  function centre(cell: Cell) {
    const { column, row } = pointOf(cell);
    return `translate(${column * 10 + 5} ${row * 10 + 5})`;
  }
</script>

{#each lastShots as cell (cell)}
  <path
    class="last"
    transform={centre(cell)}
    d="M-4.6-2v-2.6H-2m4 0h2.6V-2m0 4v2.6H2m-4 0h-2.6V2"
  />
{/each}
{#each planned as cell, index (cell)}
  <g transform={centre(cell)}>
    <circle class="planned" r="3.5" />
    <text>{index + 1}</text>
  </g>
{/each}
{#each aims.slice(-1).map(pointOf) as { column, row }, index (index)}
  <path class="lines" d="M0 {row}0h{size.width}0v10H0zM{column}0 0h10v{size.height}0h-10z" />
{/each}
{#each aims as aim (aim)}
  <g transform={centre(aim)}>
    <circle class="aim" r="3.9" />
    <path class="sights" d="M0-5.5v3.5m0 4v3.5M-5.5 0h3.5m4 0h3.5" />
  </g>
{/each}

<style>
  .last {
    fill: none;
    stroke: var(--danger);
    stroke-width: 0.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .planned {
    fill: var(--feather);
    stroke: var(--outline);
    stroke-width: 0.4;
  }

  text {
    fill: var(--outline);
    font-size: 4px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .lines {
    fill: var(--gold);
    opacity: 0.25;
  }

  .aim {
    fill: var(--beak);
  }

  .aim,
  .sights {
    stroke: var(--outline);
    stroke-width: 0.7;
    stroke-linecap: round;
  }
</style>
