<!-- @component A lawn, inside an SVG whose cells are ten units wide. -->
<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import type { Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';

  const { lawn, eaten = false }: { lawn: Lawn; eaten?: boolean } = $props();
  const long = $derived(lawn.length * 10 - 1.4);
  const [width, height] = $derived(lawn.down ? [8.6, long - 0.8] : [long, 7.8]);
</script>

<g class={{ eaten }} transform="translate({lawn.column * 10} {lawn.row * 10})">
  <rect class="edge" x="0.7" y="1.6" {width} {height} rx="2.4" />
  <rect class="turf" x="0.7" y="0.7" {width} {height} rx="2.4" />
  {#each range(lawn.length) as step (step)}
    <g transform="translate({lawn.down ? `0 ${step * 10}` : step * 10})">
      {#if eaten}
        <path class="blades" d="M2.2 4.5v-.8M7.8 5.5v-.8M5 7.7v-.7M4.6 2.4v-.7" />
      {:else}
        <path class="tuft" d="M2.4 1.2 2.2-.3l1.2 1L4-.7l.7 1.4L5.8 0l-.2 1.2z" />
        <path class="blades" d="m2.5 6.7-.5-1.3m1.3 1.3V4.8m.8 1.9.6-1.3" />
        {#if (step + lawn.length) % 2 === 1}
          <path class="petals" d="M6.8 2.7h0m.95.7h0m-.35 1.1h0m-1.2 0h0m-.35-1.1h0" />
          <circle cx="6.8" cy="3.7" r=".55" />
        {:else}
          <path class="blades light" d="m6.3 4.2-.4-1.3M7.2 4.2l.5-1.6" />
        {/if}
      {/if}
    </g>
  {/each}
</g>

<style>
  .edge {
    fill: var(--grass-dark);
  }

  .turf,
  .tuft {
    fill: var(--grass);
  }

  .blades {
    stroke: var(--grass-dark);
    stroke-width: 0.55;
    stroke-linecap: round;
  }

  .light {
    stroke: #b6e68c;
  }

  .petals {
    stroke: var(--feather);
    stroke-width: 1.15;
    stroke-linecap: round;
  }

  circle {
    fill: var(--gold);
  }

  .eaten .edge {
    fill: var(--soil-dark);
  }

  .eaten .turf {
    fill: var(--soil);
  }

  .eaten .blades {
    stroke: var(--grass-light);
  }
</style>
