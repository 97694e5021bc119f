<!-- @component A trait that explains itself. -->
<script lang="ts">
  import { TRAITS, type Trait } from '../../../shared/games/evolution/sets/all-cards.ts';
  import TraitArt from './art/TraitArt.svelte';

  const { trait, name }: { trait: Trait; name?: string } = $props();
</script>

<div class="row">
  <TraitArt {trait} />
  <p class="grow"><b>{name ?? TRAITS[trait].name}.</b> {TRAITS[trait].text}</p>
</div>

<style>
  p {
    line-height: 1.2;
  }
</style>
