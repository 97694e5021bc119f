<!-- @component The phase, the round and the deck, with what can be done at any time. -->
<script lang="ts">
  import { t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import type { Picker } from '../play/picker.svelte.ts';
  import DeckPicker from '../sandbox/DeckPicker.svelte';
  import Piles from './Piles.svelte';

  const { picker }: { picker: Picker } = $props();
  const { view } = $derived(picker.turn);
  const { game, busy } = $derived(picker.table);
  const { isPlaying } = $derived(picker);
  let opened = $state<'piles' | 'deck' | null>(null);

  const close = () => (opened = null);

  /** The box shows what the server has, and so changes only once that is saved. */
  function switchDefence(click: MouseEvent) {
    click.preventDefault();
    if (!busy) void picker.send({ type: 'defend-for-me', on: !game.view.defendForMe });
  }
</script>

<div class="strip row" data-row>
  <p class="phase">
    <b>{t(`evolution.phases.${view.phase}`)}</b>
    {#if view.final && view.phase !== 'over'}<span class="last">
        {t('evolution.bar.lastRound')}
      </span>
    {:else}<span>
        {t('evolution.bar.round', { round: Math.max(view.round, 1), cards: view.deckSize })}
      </span>{/if}
  </p>
  {#if isPlaying && view.sandbox}
    {#if view.phase === 'development' && !view.dice}
      <Button small onclick={() => (opened = 'deck')}>{t('evolution.bar.pickCards')}</Button>
    {/if}
  {:else if isPlaying}
    <label class="row">
      <input type="checkbox" checked={game.view.defendForMe} onclick={switchDefence} />
      {t('evolution.bar.defendForMe')}
    </label>
  {/if}
  <Button small onclick={() => (opened = 'piles')}>{t('evolution.bar.discards')}</Button>
</div>

{#if opened === 'piles'}<Piles {game} {view} onclose={close} />{/if}
{#if opened === 'deck'}<DeckPicker {picker} onclose={close} />{/if}

<style>
  .strip {
    grid-area: strip;
    gap: 6px;
    min-height: 42px;
    padding: 0 2px 5px 4px;
    font-size: 0.75rem;
    line-height: 1.15;
    flex-wrap: wrap;
    overflow-wrap: normal;
  }

  .phase {
    display: grid;
    flex: 1;
  }

  b {
    font: 700 1rem/1.15 var(--display);
  }

  .last {
    color: var(--danger);
    font-weight: 700;
  }

  label {
    gap: 4px;
    width: 78px;
    min-width: min-content;
  }

  /* Longer words would otherwise take a row from the table. */
  @container (max-width: 400px) {
    .strip:not(:lang(en)) > :global(.button.small) {
      padding: 0 5px;
      font-size: 0.75rem;
    }
  }

  @container (max-width: 340px) {
    .strip > :global(.button.small) {
      padding: 0 5px;
      font-size: 0.8125rem;
    }
  }

  @container (min-width: 700px) and (min-height: 440px) {
    .strip {
      justify-content: space-between;
      padding-bottom: 8px;
      font-size: 0.875rem;
    }

    .phase {
      flex-basis: 100%;
    }

    b {
      font-size: 1.35rem;
    }

    label {
      width: auto;
    }
  }
</style>
