<!-- @component Says, once, that shooting began while changes to a layout were unsaved. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TableModel } from '../../types.ts';
  import { isDraft, unsentDraft } from './draft.ts';

  const { table, seat }: { table: TableModel<'lawns'>; seat: number } = $props();
  let isShown = $state(false);

  onMount(() => {
    const { id, status, view } = table.game;
    const unsent = unsentDraft(id, seat);
    const kept = unsent.read();
    unsent.write(undefined);
    if (status !== 'active' || !kept?.saved || !isDraft(kept.draft)) return;
    isShown = kept.draft.some((lawn) => !lawn || !view.yards[seat]?.lawns.includes(lawnName(lawn)));
  });
</script>

{#if isShown}
  <Dialog title="Your changes came too late" onclose={() => (isShown = false)}>
    <p>
      Your opponent was ready before you saved them. You play with the lawns that you last saved.
    </p>
    <Button look="primary" onclick={() => (isShown = false)}>Play on</Button>
  </Dialog>
{/if}
