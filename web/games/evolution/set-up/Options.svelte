<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { t } from '../../../language/t.ts';
  import HintsField from '../../../play/advice/HintsField.svelte';

  interface Props {
    options: Partial<Game<'evolution'>['options']>;
    seats: number;
  }

  let { options = $bindable(), seats }: Props = $props();

  // The seat that was to go first may have been taken away.
  $effect(() => {
    if (typeof options.first === 'number' && options.first >= seats) options.first = 'random';
  });

  function setSandbox(isOn: boolean) {
    options = { ...options, sandbox: isOn, manual: isOn };
  }
</script>

<label>
  {t('evolutionSetUp.first')}
  <select bind:value={() => options.first ?? 'random', (first) => (options.first = first)}>
    <option value="random">{t('evolutionSetUp.lots')}</option>
    {#each range(seats) as seat (seat)}
      <option value={seat}>
        {seat === 0 ? t('evolutionSetUp.you') : t('evolutionSetUp.player', { number: seat + 1 })}
      </option>
    {/each}
  </select>
</label>
<label class="row">
  <input type="checkbox" bind:checked={() => options.sandbox ?? false, setSandbox} />
  <span>
    {t('evolutionSetUp.sandbox')}
    <span class="soft">
      {t('evolutionSetUp.sandboxNote')}
    </span>
  </span>
</label>
{#if !options.sandbox}<HintsField bind:hints={options.hints} />{/if}

<style>
  .soft {
    display: block;
    font-weight: 400;
  }
</style>
