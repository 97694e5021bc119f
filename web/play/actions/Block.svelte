<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import { setBlocked } from '../../app/session/blocks.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { isolated } from '../words/names.ts';

  const { player, onblocked }: { player: Player; onblocked: () => void } = $props();
  const task = new Task();
  const name = $derived(isolated(player.name));
  let asks = $state(false);

  const block = () =>
    task.run(async () => {
      await setBlocked(player.id, true);
      asks = false;
      onblocked();
    });
</script>

<Button small look="quiet" label="Block {name}" onclick={() => (asks = true)}>Block</Button>

{#if asks}
  <Dialog title="Block {name}?" onclose={() => (asks = false)}>
    <p>
      They will not be able to challenge you or join your open games, and you will not see their
      chat. You can undo this in your account.
    </p>
    <InlineError text={task.failure} />
    <div class="row wrap">
      <Button onclick={() => (asks = false)}>Cancel</Button>
      <Button look="danger" busy={task.busy} onclick={block}>Block</Button>
    </div>
  </Dialog>
{/if}
