<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const { player }: { player: Player } = $props();
  const task = new Task();
  let name = $state('');
  let isOpen = $state(false);

  function open() {
    name = player.name;
    task.failure = '';
    isOpen = true;
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      await session.rename(name);
      isOpen = false;
    });
  }
</script>

<Button small onclick={open}>Rename</Button>

{#if isOpen}
  <Dialog title="Rename" onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={rename}>
      <NameField bind:name />
      <p class="soft">Your opponents see it within a minute.</p>
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>Save</Button>
    </form>
  </Dialog>
{/if}
