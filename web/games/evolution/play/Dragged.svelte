<!-- @component What is being dragged. It lands under its middle, and shows around a finger. -->
<script lang="ts">
  import Berry from '../art/Berry.svelte';
  import CardFace from '../art/CardFace.svelte';
  import TraitArt from '../art/TraitArt.svelte';
  import type { Held } from './intent.ts';

  const { held, x, y }: { held: Held; x: number; y: number } = $props();
  let layer = $state<HTMLElement>();
  const corner = $derived(layer?.getBoundingClientRect());
</script>

<div class="layer" bind:this={layer} aria-hidden="true">
  {#if corner}
    <div class="carried" style:left="{x - corner.x}px" style:top="{y - corner.y}px">
      {#if held.type === 'card'}
        <div class="flat"><CardFace card={held.card} /></div>
      {:else if held.type === 'food'}
        <Berry />
      {:else}
        <TraitArt trait={held.type === 'loose' ? held.trait : held.feature.trait} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    z-index: 3;
    overflow: hidden;
    pointer-events: none;
  }

  .carried {
    --berry: 64px;
    --emblem: 56px;
    position: absolute;
    translate: -50% -50%;
    rotate: -4deg;
    opacity: 0.85;
    filter: drop-shadow(0 4px 4px #0005);
  }

  .flat {
    width: max-content;
    min-width: 108px;
    height: 44px;
  }
</style>
