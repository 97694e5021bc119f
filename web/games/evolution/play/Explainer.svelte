<!-- @component Explains what is held. On a phone it lies over the top of the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import {
    traitName,
    traitsOn,
    traitText,
  } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import { announce } from '../../../ui/announcer.svelte.ts';
  import TraitText from '../TraitText.svelte';
  import type { Held } from './intent.ts';

  interface Props {
    held: Exclude<Held, { type: 'food' }>;
    isCarried: boolean;
  }

  const { held, isCarried }: Props = $props();
  const traits = $derived(
    held.type === 'feature'
      ? [held.feature.trait]
      : held.type === 'loose'
        ? [held.trait]
        : traitsOn(held.card).filter((half) => half === (held.trait ?? half)),
  );
  const speech = $derived(
    traits.map((trait) => `${t(traitName(trait))}: ${t(traitText(trait))}`).join(' '),
  );

  $effect(() => {
    const words = speech;
    untrack(() => announce(words));
  });
</script>

<div class={['explainer', { isCarried }]} role="note">
  {#each traits as trait (trait)}
    <TraitText {trait} name={held.type === 'feature' ? held.feature.name : undefined} />
  {/each}
</div>

<style>
  .explainer {
    --emblem: 24px;
    position: absolute;
    inset: 0 0 auto;
    z-index: 2;
    display: grid;
    grid-area: strip;
    align-content: center;
    gap: 2px;
    min-height: 100%;
    padding: 2px 5px;
    border: 1.5px solid var(--soft-ink);
    border-radius: 10px;
    background: var(--card);
    font-size: 0.71875rem;
  }

  /* A tap stops here, short of the controls underneath. A drag may still reach an animal there. */
  .isCarried {
    pointer-events: none;
  }

  @container (min-width: 700px) and (min-height: 440px) {
    .explainer {
      --emblem: 36px;
      inset: auto 0 0;
      grid-area: side;
      gap: 10px;
      min-height: 0;
      padding: 12px;
      font-size: 0.875rem;
    }
  }
</style>
