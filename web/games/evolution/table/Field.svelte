<!-- @component Everyone's animals, in the order of play, with the viewer's nearest to the hand. -->
<script lang="ts">
  import { clockwiseFrom, findAnimal } from '../../../../shared/games/evolution/table/state.ts';
  import type { Picker } from '../play/picker.svelte.ts';
  import AnimalSheet from './AnimalSheet.svelte';
  import Habitat from './Habitat.svelte';

  const { picker }: { picker: Picker } = $props();
  const { view } = $derived(picker.turn);
  // In the sandbox the viewer changes with every move, and the table must not spin.
  const seats = $derived(clockwiseFrom(view, view.sandbox ? 0 : (view.you ?? -1) + 1));
  let opened = $state<number>();
  const animal = $derived(findAnimal(view, opened));
</script>

<div class="field" data-field>
  <div class="habitats">
    {#each seats as seat (seat)}<Habitat {picker} {seat} onopen={(id) => (opened = id)} />{/each}
  </div>
</div>

{#if animal}<AnimalSheet {picker} {animal} onclose={() => (opened = undefined)} />{/if}

<style>
  /* Reversed, so that a field that is too tall opens at its foot. */
  .field {
    display: flex;
    flex-direction: column-reverse;
    grid-area: field;
    overflow-y: auto;
    border-radius: 10px;
    scrollbar-width: thin;
  }

  .habitats {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 3px;
  }
</style>
