<script lang="ts">
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { conditionOf, featuresOf, looksOf } from '../../../../shared/games/evolution/describe.ts';
  import { TRAITS } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { isHiding } from '../../../../shared/games/evolution/table/animals.ts';
  import type { AnimalView } from '../../../../shared/games/evolution/types.ts';
  import { message } from '../../../../shared/messages/message.ts';
  import { t } from '../../../language/t.ts';
  import Creature from '../art/Creature.svelte';
  import { carry } from '../play/drag.ts';
  import type { Picker } from '../play/picker.svelte.ts';
  import { isAimed } from '../play/uses.ts';
  import FeatureChip from './FeatureChip.svelte';

  interface Props {
    picker: Picker;
    animal: AnimalView;
    /** Tab stops at the first animal of each row, and at those that can be chosen. */
    isFirst: boolean;
    onopen: (animal: number) => void;
  }

  /** Of traits, on the narrowest phone. */
  const MOST_COLUMNS = 7;

  const { picker, animal, isFirst, onopen }: Props = $props();
  const { id } = $derived(animal);
  const { turn, held } = $derived(picker);
  const features = $derived(featuresOf(turn.view, animal));
  const outcome = $derived(picker.outcomeAt(id));
  const refusal = $derived(outcome && 'refusal' in outcome ? outcome.refusal : null);
  const isLit = $derived(outcome !== null && refusal === null);
  const attack = $derived(turn.view.attack ?? turn.view.question);
  const role = $derived(attack?.target === id ? 'attacked' : attack?.attacker === id && 'attacks');
  const isChosen = $derived(
    held !== null &&
      'animal' in held &&
      (held.animal === id ||
        (held.type === 'feature' && (held.target ?? held.feature.partner) === id)),
  );
  /** A carnivore that can attack is dragged onto its prey by its body, as well as by its trait. */
  const hunting = $derived(
    features
      .map((feature) => ({ type: 'feature', animal: id, feature }) as const)
      .find((thing) => TRAITS[thing.feature.trait].hunts && isAimed(turn, thing)),
  );
  const condition = $derived(
    [...conditionOf(animal), ...(role ? [message(`evolution.condition.${role}`)] : [])]
      .map((fact) => t(fact))
      .join(', '),
  );
  const label = $derived(
    [
      t('evolution.animal.label', { animal: id, condition }),
      ...features.map(({ name }) => `${t(name)}.`),
      ...(outcome ? [t(refusal ?? message('evolution.animal.canBeChosen'))] : []),
    ].join(' '),
  );
  const badge = $derived(role || (animal.poisoned && 'poisoned'));
  let tile: HTMLElement;

  $effect(() => {
    if (role === 'attacked') tile.scrollIntoView({ block: 'nearest' });
  });
</script>

<div
  class={[
    'tile',
    role,
    { lit: isLit, barred: refusal && !isChosen, chosen: isChosen },
    { over: picker.drag?.over === id },
  ]}
  style:--rows={Math.max(2, Math.ceil(features.length / MOST_COLUMNS))}
  data-place={id}
  bind:this={tile}
>
  <button
    class={['figure', { hunting }]}
    tabindex={isFirst || isLit ? undefined : -1}
    aria-label={label}
    onclick={() => (outcome ? picker.put(id) : onopen(id))}
    onpointerdown={(down) => hunting && carry(down, picker, hunting)}
  >
    <b class="number">{id}</b>
    <Creature
      traits={looksOf(animal)}
      seat={animal.seat}
      hiding={isHiding(animal)}
      asleep={animal.hibernating}
      poisoned={animal.poisoned}
    />
    <span class="food">
      {#each range(animal.need) as at (at)}<i class={{ eaten: at < animal.food }}></i>{/each}
    </span>
  </button>
  {#each features as feature (feature.id)}<FeatureChip {picker} {animal} {feature} />{/each}
  {#if badge}<b class="role" aria-hidden="true">{t(`evolution.condition.${badge}`)}</b>{/if}
</div>

<style>
  .tile {
    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), var(--chip)) / calc(2 * var(--chip));
    grid-auto-columns: var(--chip);
    grid-auto-flow: column;
    max-width: 100%;
    border: 2px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    animation: arrive 300ms ease-out;
  }

  .figure {
    display: grid;
    grid-row: 1 / -1;
    grid-template: minmax(0, auto) auto / 100%;
    align-content: end;
    padding: 0 1px 2px;
    border: 0;
    border-radius: 8px;
    background: none;
    outline-offset: 1px;
    cursor: pointer;
  }

  /* The picture makes room for a second row of food. */
  .figure :global(svg) {
    max-height: 100%;
  }

  .hunting {
    touch-action: none;
  }

  .number {
    position: absolute;
    top: -4px;
    left: -4px;
    min-width: 1.3em;
    padding: 1px 2px;
    border-radius: 6px;
    background: var(--ink);
    color: var(--paper);
    font-size: calc(var(--small-text) - 2px);
    line-height: 1;
    white-space: nowrap;
  }

  .food {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
  }

  i {
    width: calc(var(--chip) * 0.35);
    height: calc(var(--chip) * 0.35);
    border: 1.5px solid var(--soft-ink);
    border-radius: 50%;
  }

  .eaten {
    border-color: var(--danger);
    background: var(--danger);
    animation: arrive 300ms ease-out;
  }

  .lit {
    border: var(--lit);
    background: var(--accent-wash);
  }

  .lit.over {
    box-shadow: 0 0 0 3px var(--beak);
  }

  .barred .figure :global(svg) {
    opacity: 0.45;
  }

  .chosen {
    box-shadow: 0 0 0 2px var(--ink);
  }

  .attacked,
  .attacks {
    border-color: var(--danger);
    background: var(--danger-wash);
  }

  .attacked .figure {
    animation: tremble 120ms 6 alternate;
  }

  .role {
    position: absolute;
    top: -8px;
    right: -2px;
    padding: 0 4px;
    border-radius: 6px;
    background: var(--danger);
    color: var(--paper);
    font-size: 0.625rem;
    line-height: 1.2;
    white-space: nowrap;
    pointer-events: none;
  }

  /* An animal with no traits has no room for the label beside its number. */
  .figure + .role {
    top: 9px;
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }

  @keyframes tremble {
    to {
      rotate: 5deg;
    }
  }
</style>
