<!-- @component A trait that explains itself. -->
<script lang="ts">
  import {
    traitName,
    traitText,
    type Trait,
  } from '../../../shared/games/evolution/sets/all-cards.ts';
  import type { Message } from '../../../shared/messages/message.ts';
  import { t } from '../../language/t.ts';
  import TraitArt from './art/TraitArt.svelte';

  const { trait, name }: { trait: Trait; name?: Message } = $props();
</script>

<div class="row">
  <TraitArt {trait} />
  <p class="grow"><b>{t(name ?? traitName(trait))}.</b> {t(traitText(trait))}</p>
</div>

<style>
  p {
    line-height: 1.2;
  }
</style>
