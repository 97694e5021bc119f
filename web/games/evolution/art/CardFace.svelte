<!-- @component The one or two traits on a card. It lies flat, unless `--card-flow` is `column`. -->
<script lang="ts">
  import {
    traitName,
    traitsOn,
    type Card,
  } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import TraitArt from './TraitArt.svelte';

  const { card, copies = 1 }: { card: Card; copies?: number } = $props();
  const traits = $derived(traitsOn(card));
</script>

<span class={['face', { whole: traits.length === 1 }]}>
  {#each traits as trait (trait)}
    <span class="half"><TraitArt {trait} />{t(traitName(trait))}</span>
  {/each}
  {#if copies > 1}<b>×{copies}</b>{/if}
</span>

<style>
  .face {
    --emblem: var(--half-emblem, 18px);
    position: relative;
    display: grid;
    grid-auto-rows: 1fr;
    height: 100%;
    padding: 1px 3px 1px 2px;
    border: 1.5px solid var(--soft-ink);
    border-radius: 8px;
    background: var(--card);
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 1.1;
    letter-spacing: -0.03em;
    text-align: start;
  }

  .whole {
    --emblem: calc(var(--half-emblem, 18px) * 1.7);
  }

  .half {
    display: flex;
    flex-direction: var(--card-flow, row);
    align-items: center;
    justify-content: var(--card-justify, start);
    gap: 3px;
    overflow: hidden;
  }

  .half + .half {
    border-top: 1px dashed var(--line);
  }

  /* The count has this corner to itself. A name that is alone on its card is higher up. */
  .half + .half:has(+ b) {
    padding-right: 1.7em;
  }

  b {
    position: absolute;
    right: -3px;
    bottom: -3px;
    padding: 1px 3px;
    border-radius: 6px;
    background: var(--ink);
    color: var(--paper);
  }
</style>
