<!-- @component Takes any card from the deck, or puts one back. Neither uses up the turn. -->
<script lang="ts">
  import { withCopies } from '../../../../shared/games/evolution/describe.ts';
  import { cardName, type Card } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { attempt } from '../play/intent.ts';
  import type { Picker } from '../play/picker.svelte.ts';

  const { picker, onclose }: { picker: Picker; onclose: () => void } = $props();
  const { view } = $derived(picker.turn);
  const hand = $derived(view.players[view.you ?? 0]?.hand.filter((card) => card !== null) ?? []);
</script>

{#snippet pile(type: 'pick' | 'return', cards: Card[])}
  <h3 class="soft">{t(`evolution.sandbox.${type}.heading`)}</h3>
  <ul>
    {#each withCopies(cards.toSorted()) as [card, copies] (card)}
      <li>
        <button
          aria-label={t(`evolution.sandbox.${type}.label`, { card: cardName(card), copies })}
          onclick={() => picker.follow(attempt(picker.turn, { type, card }))}
        >
          <CardFace {card} {copies} />
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title={t('evolution.sandbox.title')} {onclose}>
  <!-- The deck comes first, so that it stays still while the hand grows. -->
  {@render pile('pick', view.deck ?? [])}
  {@render pile('return', hand)}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
    gap: 6px;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    min-height: 44px;
  }
</style>
