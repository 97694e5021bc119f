<!-- @component A die, `--die` wide. It asks a question until it is thrown. -->
<script lang="ts">
  const { face = 0 }: { face?: number } = $props();

  /** Places in a grid of three by three, in reading order. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 40 40" aria-hidden="true" fill="var(--outline)">
  <rect x="1" y="1" width="38" height="38" rx="9" />
  {#each PIPS[face] ?? [] as pip (pip)}
    <circle cx={11 + 9 * (pip % 3)} cy={11 + 9 * Math.floor(pip / 3)} r="3.4" />
  {/each}
  {#if face === 0}<path d="M15 15c1-7 11-6 10 0-1 4-5 4-5 9m0 6v.01" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: var(--die);
    height: var(--die);
  }

  rect {
    fill: var(--feather);
    stroke: var(--outline);
    stroke-width: 2;
  }

  path {
    fill: none;
    stroke: var(--outline);
    stroke-width: 3;
    stroke-linecap: round;
  }
</style>
