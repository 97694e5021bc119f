<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellName } from '../../../../shared/games/lawns/yard/cell.ts';
  import { t } from '../../../language/t.ts';
  import { hintOn } from '../../../play/advice/hint.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import type { TableModel } from '../../types.ts';
  import { planInWords } from '../words.ts';
  import type { ShotPicker } from './shot-picker.svelte.ts';

  interface Props {
    table: TableModel<'lawns'>;
    picker: ShotPicker;
    /** The button that was pressed is about to go, so the focus needs somewhere to be. */
    toboard: () => void;
    /** Stands in for the controls of a single shot. */
    aiming?: Snippet<[toboard: () => void]>;
  }

  const { table, picker, toboard, aiming }: Props = $props();
  const { plan } = $derived(table.game.view);
  const isAwaited = $derived(table.game.waitingFor.includes(table.game.you ?? -1));
  const { aims, sketch } = $derived(picker);
  const aim = $derived(aims[0]);

  const andBack = (action: () => unknown) => () => {
    action();
    toboard();
  };
</script>

{#if sketch}
  <Lazy load={() => import('./Planning.svelte')} props={{ table, picker, andBack }} />
{:else}
  {#if aiming && isAwaited && (aim !== undefined || !plan?.paused)}
    {@render aiming(toboard)}
  {:else if isAwaited && aim !== undefined}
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
  p {
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
