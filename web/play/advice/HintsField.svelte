<!-- @component The option of a kind that has an advisor: whether people may use it on each other. -->
<script lang="ts">
  import { t } from '../../language/t.ts';

  let { hints = $bindable() }: { hints: boolean | undefined } = $props();
</script>

<label class="row">
  <input type="checkbox" bind:checked={() => hints ?? false, (on) => (hints = on)} />
  {t('home.setUp.allowHints')}
</label>
