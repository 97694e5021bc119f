<script lang="ts">
  import { cellName } from '../../../../shared/games/lawns/yard/cell.ts';
  import { t } from '../../../language/t.ts';
  import { hintOn } from '../../../play/advice/hint.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import { planInWords } from '../words.ts';
  import type { ShotPicker } from './shot-picker.svelte.ts';

  interface Props {
    table: TableModel<'lawns'>;
    picker: ShotPicker;
    /** The button that was pressed is about to go, so the focus needs somewhere to be. */
    toboard: () => void;
  }

  const { table, picker, toboard }: Props = $props();
  const { plan } = $derived(table.game.view);
  const isAwaited = $derived(table.game.waitingFor.includes(table.game.you ?? -1));
  const { aim, planned, sketch } = $derived(picker);

  const andBack = (action: () => unknown) => () => {
    action();
    toboard();
  };
</script>

{#if sketch}
  <div class="row">
    <Button small icon="shuffle" onclick={picker.fillPlan}>{t('lawns.plan.fill')}</Button>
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
        {t(isAwaited ? 'lawns.plan.fire' : 'lawns.plan.save', { count: planned.length })}
      {:else}
        {plan ? t('lawns.plan.drop') : t('shell.save')}
      {/if}
    </Button>
  </div>
{:else}
  {#if aim !== null}
    <Button look="primary" busy={table.busy} onclick={andBack(() => picker.fire(aim))}>
      {t(table.busy ? 'lawns.firing.sending' : 'lawns.firing.fireAt', { cell: cellName(aim) })}
    </Button>
  {:else if plan?.paused && isAwaited}
    <p class="soft">{planInWords(table.game)}</p>
    <Button small busy={table.busy} onclick={andBack(picker.savePlan)}>
      {t('lawns.plan.resume')}
    </Button>
  {:else}
    <p class="soft">
      {#if hintOn(table)}
        {t('lawns.advice.legend')}
      {:else}
        {planInWords(table.game) ??
          (isAwaited ? t('lawns.firing.choose') : t('lawns.plan.invitation'))}
      {/if}
    </p>
  {/if}
  <Button small look={isAwaited || plan ? 'plain' : 'primary'} onclick={andBack(picker.beginPlan)}>
    {plan ? t('lawns.plan.change') : t('lawns.plan.begin')}
  </Button>
{/if}

<style>
  .row > :global(.button) {
    flex: auto;
  }

  label {
    font-size: 0.875rem;
    font-weight: 400;
  }

  p {
    line-height: 1.15;
    text-align: center;
  }
</style>
