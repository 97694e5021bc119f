<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import NameField from '../../app/session/NameField.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  const { player }: { player: Player } = $props();
  const task = new Task();
  let name = $state('');
  let isOpen = $state(false);

  function open() {
    name = player.name;
    task.forgetFailure();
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

<Button small onclick={open}>{t('devices.rename.title')}</Button>

{#if isOpen}
  <Dialog title={t('devices.rename.title')} onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={rename}>
      <NameField bind:name />
      <p class="soft">{t('account.renameDelay')}</p>
      <InlineError text={task.failure} />
      <Button submit look="primary" busy={task.busy}>{t('shell.save')}</Button>
    </form>
  </Dialog>
{/if}
