<script lang="ts">
  import type { Player } from '../../../shared/api/client/index.ts';
  import { message } from '../../../shared/messages/message.ts';
  import { api } from '../../app/api.ts';
  import { navigate } from '../../app/routing/router.svelte.ts';
  import { session } from '../../app/session/session.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import { isolated } from '../../play/words/names.ts';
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
      announce(t('account.deletion.done'));
    });
</script>

<Button look="danger" onclick={() => (asks = true)}>{t('account.deletion.button')}</Button>

{#if asks}
  <Dialog title={t('account.deletion.question')} onclose={close}>
    <p>
      <Rich message={message('account.deletion.consequence', { name: isolated(player.name) })} />
    </p>
    <label class="row">
      <input type="checkbox" bind:checked={isSure} />
      {t('account.deletion.sure')}
    </label>
    <InlineError text={task.failure} />
    <div class="row wrap">
      <Button onclick={close}>{t('account.deletion.no')}</Button>
      <Button look="danger" disabled={!isSure} busy={task.busy} onclick={deleteAccount}>
        {t('account.deletion.yes')}
      </Button>
    </div>
  </Dialog>
{/if}
