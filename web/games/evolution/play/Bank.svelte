<script lang="ts">
  import { t } from '../../../language/t.ts';
  import Die from '../../../ui/Die.svelte';
  import Berry from '../art/Berry.svelte';
  import { carry } from './drag.ts';
  import type { Picker } from './picker.svelte.ts';

  const FOOD = { type: 'food' } as const;

  const { picker }: { picker: Picker } = $props();
  const { view, moves } = $derived(picker.turn);
  const roll = $derived(
    picker.table.shown.findLast((event) => event.type === 'rolled' && event.purpose === 'bank'),
  );
</script>

<button
  class={{ lit: moves.some(({ type }) => type === 'take'), empty: view.bank === 0 }}
  aria-label={t('evolution.table.bankLabel', { food: view.bank })}
  aria-pressed={picker.holds(FOOD)}
  onclick={() => picker.tap(FOOD)}
  onpointerdown={(down) => carry(down, picker, FOOD)}
>
  <span class="row"><Berry /><b>{view.bank}</b></span>
  {t('evolution.table.bank')}
  {#if roll?.type === 'rolled'}
    <span class="row">
      {#each roll.dice as face, at (at)}<Die {face} />{/each}
    </span>
  {/if}
</button>

<style>
  button {
    --die: 16px;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 108px;
    margin: 4px 0 3px 3px;
    padding: 0;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    font-size: 0.8125rem;
    cursor: grab;
    touch-action: none;
  }

  .row {
    gap: 4px;
  }

  b {
    font: 700 1.6rem/1 var(--display);
  }

  .lit {
    border: var(--lit);
    background: var(--accent-wash);
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--ink);
  }

  .empty :global(svg) {
    opacity: 0.4;
  }
</style>
