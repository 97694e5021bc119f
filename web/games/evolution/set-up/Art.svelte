<script lang="ts">
  import Creature from '../art/Creature.svelte';
</script>

<div><Creature traits={['carnivorous', 'swimming', 'camouflage']} seat={2} /></div>

<style>
  div {
    display: grid;
    align-content: center;
    aspect-ratio: 1;
    padding: 5px;
    border-radius: 10px;
    background: linear-gradient(var(--sky) 62%, var(--hill) 0);
  }
</style>
