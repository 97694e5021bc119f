<!-- @component The yards in a race, under a line that says how it stands. -->
<script lang="ts">
  import { t } from '../../../language/t.ts';
  import { setUnwatched } from '../../../play/unwatched.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import Firing from '../firing/Firing.svelte';
  import { standingOf } from './standing.ts';

  /** Fewer events than this are over before a finger could reach the button. */
  const WORTH_SKIPPING = 6;

  const { table }: { table: TableModel<'lawns'> } = $props();
  const sentences = $derived(standingOf(table));

  $effect(() => {
    const { id, status, waitingFor, you } = table.game;
    const hasRun = you !== null && !waitingFor.includes(you);
    setUnwatched(id, hasRun && (status === 'active' || table.pending.length > 0));
  });
</script>

<div class="race">
  {#if sentences.length > 0}
    <section class="row" aria-label={t('lawnsRace.label')}>
      <p class="grow">{t({ sentences })}</p>
      {#if table.pending.length >= WORTH_SKIPPING}
        <Button small onclick={table.skip}>{t('lawnsRace.skip')}</Button>
      {/if}
    </section>
  {/if}
  <div class="yards"><Firing {table} /></div>
</div>

<style>
  .race {
    display: flex;
    flex-direction: column;
    gap: 2px;
    height: 100%;
  }

  section {
    min-height: 36px;
    padding: 2px 8px;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: center;
  }

  section :global(.button.small) {
    min-height: 30px;
  }

  .yards {
    flex: 1;
    container-type: size;
  }

  @container (min-width: 540px) and (min-height: 321px) {
    section {
      font-size: 1rem;
    }
  }

  @container (max-height: 320px) {
    section {
      min-height: 0;
    }
  }
</style>
