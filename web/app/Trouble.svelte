<!-- @component A whole screen that says what went wrong and offers the way on. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import { explain } from './explain.ts';
  import Page from './Page.svelte';

  const { error }: { error: unknown } = $props();
  const { title, advice, remedy } = $derived(explain(error));
</script>

<Page {title}>
  <Message {title} mood="sad">
    <p>{advice}</p>
    {#if remedy === 'retry'}
      <Button look="primary" onclick={() => location.reload()}>Try again</Button>
    {:else if remedy === 'sign-in'}
      <Button look="primary" href="/sign-in?next={location.pathname}">Sign in</Button>
    {:else}
      <Button look="primary" href="/">Go to my games</Button>
    {/if}
  </Message>
</Page>
