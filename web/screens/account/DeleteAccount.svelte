<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { announce } from '../../ui/announcer.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { dropSubscription } from '../notices/push.ts';

  const { player }: { player: Player } = $props();
  const task = new Task();
  let asks = $state(false);
  let isSure = $state(false);

  const close = () => (asks = isSure = false);

  const deleteAccount = () =>
    task.run(async () => {
      await api.request('DELETE /me', {});
      await dropSubscription();
      session.forget();
      navigate('/');
      announce('Your account is deleted.');
    });
</script>

<Button look="danger" onclick={() => (asks = true)}>Delete my account</Button>

{#if asks}
  <Dialog title="Delete your account?" onclose={close}>
    <p>
      <b><bdi>{player.name}</bdi></b> is signed out everywhere and resigns every unfinished game. Opponents
      keep their games, without your name and chat.
    </p>
    <label class="row">
      <input type="checkbox" bind:checked={isSure} /> I know that this is for good
    </label>
    <InlineError text={task.failure} />
    <div class="row wrap">
      <Button onclick={close}>Keep it</Button>
      <Button look="danger" disabled={!isSure} busy={task.busy} onclick={deleteAccount}>
        Delete
      </Button>
    </div>
  </Dialog>
{/if}
