<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { range } from '../../../../shared/engine/core/lists.ts';
  import { ADD_ONS, type SetName } from '../../../../shared/games/evolution/sets/all-cards.ts';
  import { t } from '../../../language/t.ts';
  import HintsField from '../../../play/advice/HintsField.svelte';

  interface Props {
    options: Partial<Game<'evolution'>['options']>;
    seats: number;
    isLeague?: boolean;
  }

  let { options = $bindable(), seats, isLeague }: Props = $props();

  // The seat that was to go first may have been taken away.
  $effect(() => {
    if (typeof options.first === 'number' && options.first >= seats) options.first = 'random';
  });

  function chooseSet(set: SetName, isOn: boolean) {
    const others = (options.sets ?? ['base']).filter((other) => other !== set);
    options = { ...options, sets: isOn ? [...others, set] : others };
  }

  function setSandbox(isOn: boolean) {
    options = { ...options, sandbox: isOn, manual: isOn };
  }
</script>

{#if !isLeague}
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
{/if}
{#each ADD_ONS as set (set)}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => options.sets?.includes(set) ?? false, (isOn) => chooseSet(set, isOn)}
    />
    <span>
      {t(`evolutionSetUp.sets.${set}.name`)}
      <span class="soft">{t(`evolutionSetUp.sets.${set}.note`)}</span>
    </span>
  </label>
{/each}
{#if !isLeague}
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
{/if}
