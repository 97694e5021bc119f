<!-- @component A seat's goose, a square wide around the origin. Its number tells it from the rest. -->
<script lang="ts">
  import Goose from '../../../ui/Goose.svelte';

  const { seat, isNext = false }: { seat: number; isNext?: boolean } = $props();
</script>

<circle class={['base', { next: isNext }]} r="44" />
<svg x="-48" y="-54" width="98" height="98"><Goose plumage={seat} /></svg>
<circle class="badge" cx="-24" cy="-23" r="21" />
<text x="-24" y="-11">{seat + 1}</text>

<style>
  .base {
    fill: var(--grass-dark);
    stroke: var(--feather);
    stroke-width: 4;
  }

  .next {
    stroke: var(--beak);
    stroke-width: 10;
  }

  .badge {
    fill: var(--outline);
    stroke: var(--feather);
    stroke-width: 3;
  }

  text {
    fill: var(--feather);
    font-size: 34px;
    font-weight: 700;
    text-anchor: middle;
    user-select: none;
  }
</style>
