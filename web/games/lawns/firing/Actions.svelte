<script lang="ts">
  import { cellName } from '../../../../shared/games/lawns/yard/cell.ts';
  import { counted } from '../../../../shared/messages/english.ts';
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
    <Button small icon="shuffle" onclick={picker.fillPlan}>Fill at random</Button>
    <Button small onclick={() => (sketch.cells = [])}>Clear</Button>
  </div>
  <label class="row">
    <input type="checkbox" bind:checked={sketch.finish} />
    After a Bite, eat that lawn and go on
  </label>
  <div class="row">
    <Button onclick={andBack(picker.endPlan)}>Cancel</Button>
    <Button
      look="primary"
      disabled={!plan && !planned.length}
      busy={table.busy}
      onclick={andBack(picker.savePlan)}
    >
      {#if planned.length > 0}
        {isAwaited ? 'Fire' : 'Save'}
        {counted(planned.length, 'shot')}
      {:else}
        {plan ? 'Drop the plan' : 'Save'}
      {/if}
    </Button>
  </div>
{:else}
  {#if aim !== null}
    <Button look="primary" busy={table.busy} onclick={andBack(() => picker.fire(aim))}>
      {table.busy ? 'Sending' : 'Fire at'}
      {cellName(aim)}
    </Button>
  {:else if plan?.paused && isAwaited}
    <p class="soft">{planInWords(table.game)}</p>
    <Button small busy={table.busy} onclick={andBack(picker.savePlan)}>Resume plan</Button>
  {:else}
    <p class="soft">
      {#if hintOn(table)}
        Chances of a bite. The ★ also counts what it would reveal.
      {:else}
        {planInWords(table.game) ?? (isAwaited ? 'Choose a cell in the mist.' : 'No need to wait:')}
      {/if}
    </p>
  {/if}
  <Button small look={isAwaited || plan ? 'plain' : 'primary'} onclick={andBack(picker.beginPlan)}>
    {plan ? 'Change plan' : 'Plan shots'}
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
