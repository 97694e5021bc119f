<!-- @component Shows the hosts a name or one line of chat. -->
<script lang="ts">
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  interface Props {
    type: 'name' | 'chat';
    text: string;
    send: () => Promise<unknown>;
  }

  const { type, text, send }: Props = $props();
  const task = new Task();
  const title = $derived(t(`gameDialogs.report.${type}`));
  let asks = $state(false);
  let isSent = $state(false);

  const open = () => (asks = true);
  const close = () => (asks = false);
  const report = () => task.run(() => send().then(() => (isSent = true)));
</script>

{#if type === 'chat'}
  <Button small look="quiet" icon={isSent ? 'check' : 'warning'} label={title} onclick={open} />
{:else}
  <Button small look="quiet" onclick={open}>{title}</Button>
{/if}

{#if asks}
  <Dialog {title} onclose={close}>
    <blockquote dir="auto">{text}</blockquote>
    <p role="status">{t(isSent ? 'gameDialogs.report.sent' : 'gameDialogs.report.meaning')}</p>
    <InlineError text={task.failure} />
    {#if !isSent}
      <div class="row wrap">
        <Button onclick={close}>{t('gameDialogs.block.cancel')}</Button>
        <Button look="danger" busy={task.busy} onclick={report}>
          {t('gameDialogs.report.button')}
        </Button>
      </div>
    {/if}
  </Dialog>
{/if}
