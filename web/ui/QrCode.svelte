<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { data, size } = $derived(encode(text, { border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* Dark on white in either theme, as cameras expect. */
  svg {
    width: min(100%, 60vh);
    height: auto;
    aspect-ratio: 1;
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
  }
</style>
