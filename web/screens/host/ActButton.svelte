<!-- @component A button for a host's act, which first says in a dialog what the act will do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LIMITS } from '../../../shared/limits.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InlineError from '../../ui/InlineError.svelte';

  interface Props {
    button: string;
    question: string;
    meaning: string;
    look?: 'plain' | 'danger';
    small?: boolean;
    takesReason?: boolean;
    act: (reason?: string) => Promise<unknown>;
    /** More of the form. */
    children?: Snippet;
  }

  const { button, question, meaning, look, small, takesReason, act, children }: Props = $props();
  const task = new Task();
  let asks = $state(false);
  let reason = $state('');

  function close() {
    asks = false;
    reason = '';
    task.forgetFailure();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() => act(reason.trim() || undefined).then(close));
  }
</script>

<Button {look} {small} onclick={() => (asks = true)}>{button}</Button>

{#if asks}
  <Dialog title={question} onclose={close}>
    <form class="stack" onsubmit={submit}>
      <p>{meaning}</p>
      {@render children?.()}
      {#if takesReason}
        <label>
          {t('hosting.reason')}
          <input
            bind:value={reason}
            maxlength={LIMITS.reasonLength}
            autocomplete="off"
            dir="auto"
          />
        </label>
      {/if}
      <InlineError text={task.failure} />
      <div class="row wrap">
        <Button onclick={close}>{t('hosting.cancel')}</Button>
        <Button submit look={look === 'danger' ? look : 'primary'} busy={task.busy}>
          {button}
        </Button>
      </div>
    </form>
  </Dialog>
{/if}
