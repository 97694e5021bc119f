<!-- @component A game on this device. It is the usual screen, over another transport. -->
<script lang="ts">
  import { t } from '../../language/t.ts';
  import { localGames, store } from '../../local/device.ts';
  import GameScreen from '../../play/GameScreen.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SaveToFile from './SaveToFile.svelte';

  const { id }: { id: string } = $props();
  const isUnsaved = $derived(store.unsaved.some((game) => game.id === id));
  /** The warning comes again only if storage has worked in between. */
  let warns = $derived(isUnsaved);
</script>

<GameScreen {id} transport={localGames.transport(id)} />

{#if warns}
  <Dialog title={t('local.unsaved.title')} onclose={() => (warns = false)}>
    <p>{t('local.unsaved.advice')}</p>
    <SaveToFile {id} />
  </Dialog>
{/if}
