<script lang="ts">
  import {
    presetOf,
    PRESETS,
    variantOf,
    type Variant,
  } from '../../../../shared/games/lawns/variant.ts';
  import { message } from '../../../../shared/messages/message.ts';
  import Rich from '../../../language/Rich.svelte';
  import { t } from '../../../language/t.ts';
  import HintsField from '../../../play/advice/HintsField.svelte';
  import HouseRules from '../HouseRules.svelte';
  import Details from './Details.svelte';
  import { withRules, type LawnsOptions } from './house-rules.ts';
  import Presets from './Presets.svelte';

  let { options = $bindable(), isLeague }: { options: LawnsOptions; isLeague?: boolean } = $props();
  const variant = $derived(variantOf(options));

  function change(rules: Partial<Variant>) {
    // A league that names no pace is raced.
    options = { ...(isLeague && { pace: 'turns' }), ...withRules(options, rules) };
  }
</script>

<Presets
  chosen={presetOf(variant)}
  onchoose={(preset) => change({ ...PRESETS[preset], pace: variant.pace })}
/>
{#if variant.lawns.length > 0}<HouseRules options={{ ...variant, pace: 'turns' }} inFull />{/if}
<details>
  <summary>{t('lawnsSetUp.details')}</summary>
  <Details {variant} onchange={change} />
</details>
<label class="race row">
  <input
    type="checkbox"
    bind:checked={() => variant.pace === 'race', (on) => change({ pace: on ? 'race' : 'turns' })}
  />
  <span><Rich message={message('home.offers.lawns')} /></span>
</label>
{#if !isLeague}
  <label>
    {t('lawnsSetUp.first.label')}
    <select bind:value={() => options.first ?? 'random', (first) => (options.first = first)}>
      <option value="random">{t('lawnsSetUp.first.random')}</option>
      <option value={0}>{t('lawnsSetUp.first.you')}</option>
      <option value={1}>{t('lawnsSetUp.first.opponent')}</option>
    </select>
  </label>
  <HintsField bind:hints={options.hints} />
{/if}

<style>
  .race {
    font-size: 0.875rem;
    font-weight: 400;
    line-height: 1.3;
  }
</style>
