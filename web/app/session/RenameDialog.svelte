<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NameInput from './NameInput.svelte';

  interface Props {
    oldName: string;
    busy: boolean;
    onrename: (name: string) => void;
    onclose: () => void;
  }

  const { oldName, busy, onrename, onclose }: Props = $props();
  let name = $state(untrack(() => oldName));

  function rename(event: SubmitEvent) {
    event.preventDefault();
    onrename(name);
    onclose();
  }
</script>

<Dialog title={t('devices.rename.title')} {onclose}>
  <form class="stack" onsubmit={rename}>
    <label>{t('devices.rename.newName')} <NameInput bind:name required /></label>
    <Button submit look="primary" {busy}>{t('shell.save')}</Button>
  </form>
</Dialog>
