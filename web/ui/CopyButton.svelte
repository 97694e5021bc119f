<!-- @component Copies the text of a field, which is left selected in case that is refused. -->
<script lang="ts">
  import { t } from '../language/t.ts';
  import { announce } from './announcer.svelte.ts';
  import Button from './Button.svelte';

  const { field }: { field: HTMLInputElement | HTMLTextAreaElement | undefined } = $props();
  let outcome = $state<'copy' | 'copied' | 'copyByHand'>('copy');

  async function copy() {
    try {
      await navigator.clipboard.writeText(field?.value ?? '');
      outcome = 'copied';
    } catch {
      // Plain HTTP has no clipboard API.
      field?.focus();
      field?.select();
      outcome = document.execCommand('copy') ? 'copied' : 'copyByHand';
    }
    announce(t(`shell.link.${outcome}`));
    setTimeout(() => (outcome = 'copy'), 3000);
  }
</script>

<Button small look="primary" icon={outcome === 'copied' ? 'check' : 'copy'} onclick={copy}>
  {t(`shell.link.${outcome}`)}
</Button>
