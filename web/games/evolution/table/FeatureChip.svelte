<!-- @component A trait or link on an animal. While something is being placed, it is the animal. -->
<script lang="ts">
  import type { Feature } from '../../../../shared/games/evolution/describe.ts';
  import { TRAITS, traitText } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import type { Animal } from '../../../../shared/games/evolution/types.ts';
  import { t } from '../../../language/t.ts';
  import TraitArt from '../art/TraitArt.svelte';
  import { carry } from '../play/drag.ts';
  import type { Picker } from '../play/picker.svelte.ts';
  import { isAimed, usesOf } from '../play/uses.ts';

  const { picker, animal, feature }: { picker: Picker; animal: Animal; feature: Feature } =
    $props();
  const thing = $derived({ type: 'feature', animal: animal.id, feature } as const);
  const isHeld = $derived(picker.holds(thing));
  const isUsable = $derived(!picker.isPlacing && usesOf(picker.turn, thing).length > 0);
  const canDrag = $derived(isAimed(picker.turn, thing));
  const stores = $derived(TRAITS[feature.trait].stores !== undefined);
  const state = $derived(isUsable ? 'usable' : feature.isSpent ? 'spent' : 'idle');
</script>

<!-- Tab stops only at those that can be used. The arrows reach them all. -->
<button
  class={{ usable: isUsable, spent: feature.isSpent, draggable: canDrag }}
  tabindex={isUsable || isHeld ? undefined : -1}
  aria-label={t('evolution.features.label', { feature: feature.name, animal: animal.id, state })}
  aria-pressed={isHeld}
  title="{t(feature.name)}. {t(traitText(feature.trait))}"
  onclick={() => (picker.isPlacing && !isHeld ? picker.put(animal.id) : picker.tap(thing))}
  onpointerdown={(down) => canDrag && carry(down, picker, thing)}
>
  <TraitArt trait={feature.trait} isProtected={feature.isProtected} />
  {#if feature.partner}<b>{feature.partner}</b>{/if}
  {#if stores}<b class={{ fat: animal.fat > 0 }}>{animal.fat}/{animal.fatCapacity}</b>{/if}
</button>

<style>
  button {
    --emblem: calc(var(--chip) - 3px);
    position: relative;
    display: grid;
    place-content: center;
    padding: 0;
    border: 0;
    border-radius: 7px;
    background: none;
    outline-offset: 0;
    cursor: pointer;
    animation: grow 350ms ease-out;
  }

  .draggable {
    touch-action: none;
  }

  .usable {
    --emblem: calc(var(--chip) - 5px);
    border: var(--lit);
    background: var(--beak);
  }

  [aria-pressed='true'] {
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }

  .spent::after {
    content: '';
    position: absolute;
    inset: 50% 0 auto;
    border-top: 2px solid var(--danger);
    rotate: -45deg;
  }

  b {
    position: absolute;
    right: -1px;
    bottom: -1px;
    padding: 0 2px;
    border-radius: 4px;
    background: var(--outline);
    color: var(--feather);
    font-size: max(0.5625rem, var(--chip) * 0.3);
    line-height: 1.15;
    white-space: nowrap;
  }

  .fat {
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--outline);
    color: var(--outline);
  }

  @keyframes grow {
    from {
      scale: 1.8;
    }
  }
</style>
