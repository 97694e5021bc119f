<script lang="ts">
  import { t } from '../../../language/t.ts';
  import TraitArt from '../art/TraitArt.svelte';
  import { isAllowed } from './intent.ts';
  import type { Offer } from './offers.ts';
  import type { Picker } from './picker.svelte.ts';

  const { picker, offers }: { picker: Picker; offers: Offer[] } = $props();
</script>

<div role="group" aria-label={t('evolution.table.choices')} class={{ many: offers.length > 4 }}>
  {#each offers as { trait, label, outcome } (label)}
    <button
      class={['offer row', { lit: isAllowed(outcome) }]}
      title={'refusal' in outcome ? t(outcome.refusal) : undefined}
      onclick={() => picker.follow(outcome)}
    >
      {#if trait}<TraitArt {trait} />{/if}{label}
    </button>
  {/each}
</div>

<style>
  div {
    --emblem: 28px;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    grid-auto-rows: minmax(40px, 60px);
    gap: 4px;
    padding: 3px;
    overflow-y: auto;
  }

  .many {
    --emblem: 16px;
    --small-text: 0.6875rem;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    grid-auto-rows: minmax(min-content, 1fr);
    gap: 3px;
  }

  /* The words run on under the emblem, so that the longest fits a third of a phone. */
  .many button {
    display: block;
    min-height: min(40px, var(--tallest-dock) / 4 - 4px);
    padding: 0 2px;
    line-height: 1;
    letter-spacing: -0.03em;
  }

  .many :global(svg) {
    display: inline-block;
    margin-right: 3px;
    vertical-align: middle;
  }

  button {
    gap: 6px;
    padding: 0 6px;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: none;
    color: var(--soft-ink);
    font-size: var(--small-text);
    font-weight: 700;
    line-height: 1.1;
    text-align: left;
    outline-offset: 0;
    cursor: pointer;
  }

  button:not(.lit) {
    text-decoration: line-through;
  }

  .lit {
    border-color: var(--beak-edge);
    background: var(--accent-wash);
    color: inherit;
  }

  @container (min-width: 700px) and (min-height: 440px) {
    .many {
      --emblem: 26px;
      --small-text: 0.875rem;
      grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    }
  }
</style>
