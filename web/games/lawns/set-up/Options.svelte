<script lang="ts">
  import type { Game } from '../../../../shared/api/client/index.ts';
  import { t } from '../../../language/t.ts';
  import HintsField from '../../../play/advice/HintsField.svelte';

  let { options = $bindable() }: { options: Partial<Game<'lawns'>['options']> } = $props();
</script>

<label>
  {t('lawnsSetUp.first.label')}
  <select bind:value={() => options.first ?? 'random', (first) => (options.first = first)}>
    <option value="random">{t('lawnsSetUp.first.random')}</option>
    <option value={0}>{t('lawnsSetUp.first.you')}</option>
    <option value={1}>{t('lawnsSetUp.first.opponent')}</option>
  </select>
</label>
<HintsField bind:hints={options.hints} />
