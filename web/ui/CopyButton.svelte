<!-- @component Copies the text of a field, which is left selected in case that is refused. -->
<script lang="ts">
  import { announce } from './announcer.svelte.ts';
  import Button from './Button.svelte';

  const { field }: { field: HTMLInputElement | HTMLTextAreaElement | undefined } = $props();
  let outcome = $state('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(field?.value ?? '');
      outcome = 'Copied';
    } catch {
      // Plain HTTP has no clipboard API.
      field?.focus();
      field?.select();
      outcome = document.execCommand('copy') ? 'Copied' : 'Copy it by hand';
    }
    announce(outcome);
    setTimeout(() => (outcome = ''), 3000);
  }
</script>

<Button small look="primary" icon={outcome === 'Copied' ? 'check' : 'copy'} onclick={copy}>
  {outcome || 'Copy'}
</Button>
