<!-- @component What a player picks from: the bank and the hand, or the choices of the moment. -->
<script lang="ts">
  import { times, withCopies } from '../../../../shared/games/evolution/describe.ts';
  import { cardName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import CardFace from '../art/CardFace.svelte';
  import DicePicker from '../sandbox/DicePicker.svelte';
  import Bank from './Bank.svelte';
  import { carry } from './drag.ts';
  import LooseCards from './LooseCards.svelte';
  import Offers from './Offers.svelte';
  import type { Picker } from './picker.svelte.ts';

  const { picker }: { picker: Picker } = $props();
  const { view, moves } = $derived(picker.turn);
  const offers = $derived(picker.offers);
  const hand = $derived(view.players[view.you ?? -1]?.hand.filter((card) => card !== null));
</script>

<div class={['dock', { offering: offers.length > 0 }]} data-row>
  {#if view.dice && moves.length > 0}
    <DicePicker {picker} count={view.dice.count} />
  {:else if offers.length > 0}
    <Offers {picker} {offers} />
  {:else}
    {#if view.phase === 'feeding'}<Bank {picker} /><LooseCards {picker} />{/if}
    {#if hand?.length}
      <ul aria-label={t('evolution.table.hand')}>
        {#each withCopies(hand.toSorted()) as [card, copies] (card)}
          {const thing = $derived({ type: 'card', card } as const)}
          <li>
            <button
              aria-label={t(times(cardName(card), copies))}
              aria-pressed={picker.holds(thing)}
              onclick={() => picker.tap(thing)}
              onpointerdown={(down) => view.phase === 'development' && carry(down, picker, thing)}
            >
              <CardFace {card} {copies} />
            </button>
          </li>
        {/each}
      </ul>
    {:else if hand}
      <p class="soft grow">{t('evolution.table.noCards')}</p>
    {/if}
  {/if}
</div>

<style>
  .dock {
    display: flex;
    grid-area: dock;
    gap: 4px;
    height: var(--dock);
  }

  /* It takes room from the field, so that no choice is out of sight. */
  .offering {
    height: auto;
    min-height: var(--dock);
    max-height: var(--tallest-dock);
  }

  ul {
    display: grid;
    flex: 1;
    grid-auto-columns: max-content;
    grid-auto-flow: column;
    grid-template-rows: 1fr 1fr;
    gap: 4px;
    padding: 4px 3px 3px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }

  button {
    display: block;
    width: 100%;
    min-width: 108px;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    outline-offset: 0;
    cursor: grab;
    touch-action: pan-x;
    animation: deal 250ms ease-out;
  }

  [aria-pressed='true'] {
    --card: var(--accent-wash);
    box-shadow: 0 0 0 3px var(--ink);
  }

  p {
    align-self: center;
    text-align: center;
  }

  @container (min-width: 700px) and (min-height: 440px) {
    ul {
      --card-flow: column;
      --card-justify: center;
      --half-emblem: 30px;
      grid-template-rows: 1fr;
      gap: 8px;
    }
  }

  @keyframes deal {
    from {
      scale: 0.7;
    }
  }
</style>
