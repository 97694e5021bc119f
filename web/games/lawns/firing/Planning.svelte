<!-- @component The controls of a plan that is being drawn up. -->
<script lang="ts">
  import { shuffled } from '../../../../shared/engine/core/random.ts';
  import { MAX_PLANNED_SHOTS } from '../../../../shared/games/lawns/yard/cell.ts';
  import { cellsMarked, MARK } from '../../../../shared/games/lawns/yard/marks.ts';
  import { t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import { chance } from '../words.ts';
  import type { ShotPicker } from './shot-picker.svelte.ts';

  interface Props {
    table: TableModel<'lawns'>;
    picker: ShotPicker;
    /** Makes an action that also gives the focus back to the board. */
    andBack: (action: () => unknown) => () => void;
  }

  const { table, picker, andBack }: Props = $props();
  const { view, waitingFor, you } = $derived(table.game);
  const { plan } = $derived(view);
  const { planned, sketch, target } = $derived(picker);
  const firesNow = $derived(
    waitingFor.includes(you ?? -1) && planned.length >= (view.yards[target.seat]?.salvo ?? 1),
  );

  function filled() {
    const open = cellsMarked(target.marks, MARK.unknown).filter((at) => !planned.includes(at));
    return [...planned, ...shuffled(open, chance)].slice(0, MAX_PLANNED_SHOTS);
  }
</script>

{#if sketch}
  <div class="row">
    <Button small icon="shuffle" onclick={() => (sketch.cells = filled())}>
      {t('lawns.plan.fill')}
    </Button>
    <Button small onclick={() => (sketch.cells = [])}>{t('lawns.clear')}</Button>
  </div>
  <label class="row">
    <input type="checkbox" bind:checked={sketch.finish} />
    {t('lawns.plan.finish')}
  </label>
  <div class="row">
    <Button onclick={andBack(picker.endPlan)}>{t('lawns.plan.cancel')}</Button>
    <Button
      look="primary"
      disabled={!plan && !planned.length}
      busy={table.busy}
      onclick={andBack(picker.savePlan)}
    >
      {#if planned.length > 0}
        {t(firesNow ? 'lawns.plan.fire' : 'lawns.plan.save', { count: planned.length })}
      {:else}
        {plan ? t('lawns.plan.drop') : t('shell.save')}
      {/if}
    </Button>
  </div>
{/if}

<style>
  .row > :global(.button) {
    flex: auto;
  }

  label {
    font-size: 0.875rem;
    font-weight: 400;
  }
</style>
