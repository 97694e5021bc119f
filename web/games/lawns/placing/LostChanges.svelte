<!-- @component Says, once, that shooting began while changes to a layout were unsaved. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { variantOf } from '../../../../shared/games/lawns/variant.ts';
  import { lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
  import { t } from '../../../language/t.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TableModel } from '../../types.ts';
  import { isDraft, unsentDraft } from './draft.ts';

  const { table, seat }: { table: TableModel<'lawns'>; seat: number } = $props();
  let isShown = $state(false);

  onMount(() => {
    const { id, status, view, options } = table.game;
    const unsent = unsentDraft(id, seat);
    const kept = unsent.read();
    unsent.write(undefined);
    if (status !== 'active' || !kept?.saved || !isDraft(kept.draft, variantOf(options))) return;
    isShown = kept.draft.some((lawn) => !lawn || !view.yards[seat]?.lawns.includes(lawnName(lawn)));
  });
</script>

{#if isShown}
  <Dialog title={t('lawns.tooLate.title')} onclose={() => (isShown = false)}>
    <p>
      {t('lawns.tooLate.why')}
    </p>
    <Button look="primary" onclick={() => (isShown = false)}>{t('lawns.tooLate.button')}</Button>
  </Dialog>
{/if}
