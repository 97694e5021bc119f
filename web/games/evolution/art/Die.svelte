<script lang="ts">
  const { face }: { face: number } = $props();

  const CENTRE = 'M12 12h0';
  const TWO = 'M7 17h0M17 7h0';
  const FOUR = `${TWO}M7 7h0M17 17h0`;
  const PIPS = [CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, `${FOUR}M7 12h0M17 12h0`];
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <rect x="1" y="1" width="22" height="22" rx="5" />
  <path d={PIPS[face - 1]} stroke-width="4" stroke-linecap="round" />
</svg>

<style>
  svg {
    display: block;
    width: var(--die, 18px);
    fill: var(--feather);
    stroke: var(--outline);
  }
</style>
