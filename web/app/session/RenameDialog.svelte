<script lang="ts">
  import { untrack } from 'svelte';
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

<Dialog title="Rename" {onclose}>
  <form class="stack" onsubmit={rename}>
    <label>New name <NameInput bind:name required /></label>
    <Button submit look="primary" {busy}>Save</Button>
  </form>
</Dialog>
