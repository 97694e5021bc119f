<!-- @component The yards in a game of salvos. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import type { TableModel } from '../../types.ts';
  import Firing from '../firing/Firing.svelte';
  import { SalvoPicker } from './salvo-picker.svelte.ts';

  const { table }: { table: TableModel<'lawns'> } = $props();
  const picker = untrack(() => new SalvoPicker(table));
  const missing = $derived(picker.size - picker.aims.length);

  function fire(toboard: () => void) {
    void picker.fireSalvo();
    toboard();
  }
</script>

<Firing {table} {picker}>
  {#snippet aiming(toboard)}
    <!-- While shots play out, the next salvo's size would tell how they end. -->
    {#if table.pending.length === 0}
      <div class="row">
        <Button
          look="primary"
          disabled={missing > 0}
          busy={table.busy}
          onclick={() => fire(toboard)}
        >
          {missing > 0
            ? t('lawnsSalvo.choose', { count: missing })
            : t('lawns.plan.fire', { count: picker.size })}
        </Button>
        <Button
          icon="shuffle"
          label={t('lawns.plan.fill')}
          disabled={missing === 0 || table.busy}
          onclick={picker.fill}
        />
      </div>
    {/if}
  {/snippet}
</Firing>

<style>
  div {
    gap: 6px;
  }

  div > :global(.button.primary) {
    flex: 1;
    min-width: 0;
    padding: 0 4px;
  }
</style>
