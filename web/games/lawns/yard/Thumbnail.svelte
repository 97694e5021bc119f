<!-- @component A whole layout, too small for blades of grass. -->
<script lang="ts">
  import type { Size } from '../../../../shared/games/lawns/variant.ts';
  import type { Lawn } from '../../../../shared/games/lawns/yard/lawn.ts';
  import YardArt from './YardArt.svelte';

  const { size, lawns }: { size: Size; lawns: Lawn[] } = $props();
</script>

<svg viewBox="-3 -3 {size.width * 10 + 6} {size.height * 10 + 6}" aria-hidden="true">
  <rect
    class="hedge"
    x="-3"
    y="-3"
    width={size.width * 10 + 6}
    height={size.height * 10 + 6}
    rx="5"
  />
  <YardArt {size} lawns={[]} />
  {#each lawns as { column, row, length, down }, index (index)}
    <rect
      x={column * 10 + 1}
      y={row * 10 + 1}
      width={(down ? 1 : length) * 10 - 2}
      height={(down ? length : 1) * 10 - 2}
      rx="2.4"
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    aspect-ratio: 1;
  }

  rect {
    fill: var(--grass);
    stroke: var(--grass-dark);
  }

  .hedge {
    fill: #27502f;
    stroke: none;
  }
</style>
