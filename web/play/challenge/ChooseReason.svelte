<script lang="ts">
  import {
    DECLINE_REASONS,
    type DeclineReason,
  } from '../../../shared/engine/core/decline-reasons.ts';
  import { t } from '../../language/t.ts';

  const { onchoose }: { onchoose: (reason: DeclineReason | undefined) => void } = $props();
  let chosen = $state<DeclineReason | ''>('');

  $effect(() => onchoose(chosen || undefined));
</script>

<label class="soft">
  {t('declined.ask')}
  <select bind:value={chosen}>
    <option value="">{t('declined.none')}</option>
    {#each DECLINE_REASONS as reason (reason)}
      <option value={reason}>{t(`declined.reasons.${reason}`)}</option>
    {/each}
  </select>
</label>
