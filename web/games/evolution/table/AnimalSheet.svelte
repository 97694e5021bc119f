<!-- @component All about one animal, with whatever it can do now. -->
<script lang="ts">
  import { tick } from 'svelte';
  import {
    conditionOf,
    featuresOf,
    looksOf,
    nameWithUse,
  } from '../../../../shared/games/evolution/describe.ts';
  import {
    cardName,
    traitName,
    TRAITS,
  } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { isHiding } from '../../../../shared/games/evolution/table/animals.ts';
  import { pointsOn } from '../../../../shared/games/evolution/table/score.ts';
  import type { Animal } from '../../../../shared/games/evolution/types.ts';
  import { t } from '../../../language/t.ts';
  import { actor } from '../../../play/words/names.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Creature from '../art/Creature.svelte';
  import { isAllowed, put, type Outcome } from '../play/intent.ts';
  import type { Picker } from '../play/picker.svelte.ts';
  import { usesOf } from '../play/uses.ts';
  import TraitText from '../TraitText.svelte';
  import StandingOrder from './StandingOrder.svelte';

  const { picker, animal, onclose }: { picker: Picker; animal: Animal; onclose: () => void } =
    $props();
  const { turn } = $derived(picker);
  const features = $derived(featuresOf(turn.view, animal));
  const orders = $derived(
    picker.isPlaying ? turn.view.orders.filter((order) => order.animal === animal.id) : [],
  );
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

<Dialog
  title={t('evolution.animal.title', {
    ...actor(picker.table.game, animal.seat),
    animal: animal.id,
  })}
  {onclose}
>
  <div class="portrait">
    <Creature
      traits={looksOf(animal)}
      seat={animal.seat}
      hiding={isHiding(animal)}
      asleep={animal.hibernating}
      poisoned={animal.poisoned}
    />
    <div>
      <p class="condition">
        {conditionOf(animal)
          .map((fact) => t(fact))
          .join(', ')}.
      </p>
      <p class="soft">
        {t('evolution.animal.worth', {
          points: pointsOn(turn.view, animal),
          linked: features.some(({ partner }) => partner),
        })}
        {#if animal.card}{t('evolution.animal.card', { card: cardName(animal.card) })}{/if}
      </p>
    </div>
  </div>
  {#if isAllowed(meal) || usable.length > 0}
    <div class="row wrap">
      {#if isAllowed(meal)}
        <Button small look="primary" onclick={() => choose(meal)}>
          {t('evolution.animal.takeFood')}
        </Button>
      {/if}
      {#each usable as held (held.feature.id)}
        <Button small onclick={() => choose({ held })}>
          {TRAITS[held.feature.trait].hunts
            ? t('evolution.animal.attack')
            : t(traitName(held.feature.trait))}…
        </Button>
      {/each}
    </div>
  {/if}
  {#each orders as order (order.trait)}<StandingOrder {picker} {order} />{/each}
  {#each features as feature (feature.id)}
    <TraitText trait={feature.trait} name={nameWithUse(feature)} />
  {:else}
    <p class="soft">{t('evolution.animal.noTraits')}</p>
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
