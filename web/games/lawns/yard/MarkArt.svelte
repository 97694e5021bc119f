<!-- @component What is known of one cell. Each mark has its own shape, not just its own colour. -->
<script lang="ts">
  import { pointOf, type Cell } from '../../../../shared/games/lawns/yard/cell.ts';
  import { MARK } from '../../../../shared/games/lawns/yard/marks.ts';

  const { cell, mark, misty }: { cell: Cell; mark: string; misty: boolean } = $props();
  const { column, row } = $derived(pointOf(cell));
  const CROSS = 'M-1.9-1.9l3.8 3.8m0-3.8-3.8 3.8';
</script>

<g transform="translate({column * 10 + 5} {row * 10 + 5})">
  {#if mark === MARK.missed}
    <circle class="dot pop" r="2.1" />
  {:else if mark === MARK.empty}
    <path class="shade" d="M-5-5H5V5H-5z" />
  {:else if mark === MARK.bitten}
    <path
      class="bite pop"
      d="M-1.5-4.9a1.7 1.7 0 0 0 1.7 2.3 1.8 1.8 0 0 0 2.2 2.2 1.7 1.7 0 0 0 2.4 1.7v-6.2z"
    />
    <g transform="translate(-1 .6) scale(.68)">
      <path class="rim" d={CROSS} />
      <path class="cross" d={CROSS} />
    </g>
  {:else if mark === MARK.eaten}
    <path class="cross pop" d={CROSS} />
  {:else if mark === MARK.unknown && misty}
    <rect
      class={{ light: (column + row) % 2 }}
      x="-4.7"
      y="-4.7"
      width="9.4"
      height="9.4"
      rx="1.8"
    />
  {/if}
</g>

<style>
  path {
    stroke-linecap: round;
  }

  rect {
    fill: var(--mist);
  }

  .light {
    fill: var(--mist-light);
  }

  .dot {
    fill: var(--ink);
  }

  .shade {
    fill: var(--soft-ink);
    opacity: 0.3;
  }

  .bite {
    fill: var(--ground);
  }

  .rim {
    stroke: #8d1d0b;
    stroke-width: 2.7;
  }

  .cross {
    stroke: var(--feather);
    stroke-width: 1.2;
  }

  .pop {
    animation: pop 260ms cubic-bezier(0.3, 1.7, 0.6, 1);
  }

  @keyframes pop {
    from {
      scale: 0.2;
    }
  }
</style>
