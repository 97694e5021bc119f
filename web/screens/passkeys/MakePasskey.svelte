<script lang="ts">
  import type { Passkey } from '../../../shared/api/routes/passkeys.ts';
  import { Task } from '../../app/task.svelte.ts';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import { makePasskey, runPrompt } from './browser-prompts.ts';

  /** Without `onmade`, it says for itself that the passkey is ready. */
  const { onmade }: { onmade?: (passkey: Passkey) => void } = $props();
  const task = new Task();
  let isDone = $state(false);

  const make = () =>
    runPrompt(task, async () => {
      const passkey = await makePasskey();
      if (onmade) onmade(passkey);
      else isDone = true;
    });
</script>

<p aria-live="polite">{t(isDone ? 'passkeys.made' : 'passkeys.about')}</p>
{#if !isDone}
  <Button look="primary" icon="key" busy={task.busy} onclick={make}>{t('passkeys.make')}</Button>
{/if}
<InlineError text={task.failure} />
