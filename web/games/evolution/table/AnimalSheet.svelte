<!-- @component All about one animal, with whatever it can do now. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { conditionOf, featuresOf } from '../../../../shared/games/evolution/describe.ts';
  import { cardName, traitName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { pointsOn } from '../../../../shared/games/evolution/table/score.ts';
  import type { Animal } from '../../../../shared/games/evolution/types.ts';
  import { whose } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Creature from '../art/Creature.svelte';
  import { isAllowed, put, type Outcome } from '../play/intent.ts';
  import type { Picker } from '../play/picker.svelte.ts';
  import { usesOf } from '../play/uses.ts';
  import TraitText from '../TraitText.svelte';

  const { picker, animal, onclose }: { picker: Picker; animal: Animal; onclose: () => void } =
    $props();
  const { turn } = $derived(picker);
  const features = $derived(featuresOf(turn.view, animal));
  const meal = $derived(put(turn, { type: 'food' }, animal.id));
  const usable = $derived(
    features
      .map((feature) => ({ type: 'feature', animal: animal.id, feature }) as const)
      .filter((thing) => usesOf(turn, thing).length > 0),
  );

  async function choose(outcome: Outcome) {
    onclose();
    // Closing gives the focus back, and only then can it move on to the next choice.
    await tick();
    picker.follow(outcome);
  }
</script>

<Dialog title="{whose(picker.table.game, animal.seat)} animal {animal.id}" {onclose}>
  <div class="portrait">
    <Creature
      traits={animal.traits.map(({ trait }) => trait)}
      seat={animal.seat}
      asleep={animal.hibernating}
      poisoned={animal.poisoned}
    />
    <div>
      <p class="condition">{conditionOf(animal).join(', ')}.</p>
      <p class="soft">
        Worth {pointsOn(turn.view, animal)} points{features.some(({ partner }) => partner)
          ? ', with its links'
          : ''}.
        {#if animal.card}Its card is {cardName(animal.card)}.{/if}
      </p>
    </div>
  </div>
  {#if isAllowed(meal) || usable.length > 0}
    <div class="row wrap">
      {#if isAllowed(meal)}
        <Button small look="primary" onclick={() => choose(meal)}>Take food</Button>
      {/if}
      {#each usable as held (held.feature.name)}
        <Button small onclick={() => choose({ held })}>
          {held.feature.trait === 'carnivorous' ? 'Attack' : traitName(held.feature.trait)}…
        </Button>
      {/each}
    </div>
  {/if}
  {#each features as { trait, name, isSpent } (name)}
    <TraitText {trait} name={isSpent ? `${name} (used)` : name} />
  {:else}
    <p class="soft">It has no traits yet.</p>
  {/each}
</Dialog>

<style>
  .portrait {
    display: grid;
    grid-template-columns: 112px 1fr;
    align-items: center;
    gap: var(--gap);
  }

  .condition {
    font-weight: 600;
  }

  .condition::first-letter {
    text-transform: uppercase;
  }
</style>
