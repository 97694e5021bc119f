<!-- @component A whole screen that says what went wrong and offers the way on. -->
<script lang="ts">
  import { isPassing } from '../../shared/api/client/errors.ts';
  import { ApiError } from '../../shared/api/client/index.ts';
  import { isCutShort, parseLink } from '../../shared/api/links.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import { explain, LINK_CUT_SHORT } from './explain-error.ts';
  import Page from './Page.svelte';
  import { followLocation } from './routing/router.svelte.ts';

  const { error }: { error: unknown } = $props();
  const isRefusal = $derived(error instanceof ApiError && !isPassing(error));
  const { title, advice, remedy } = $derived(
    isRefusal && isCutShort(location.href) ? LINK_CUT_SHORT : explain(error),
  );
  /** A link that was cut just before its `#` looks like a player's own address for the game. */
  const mayLackSecret = !!parseLink(location.href)?.gameId && !location.hash;
</script>

<svelte:window ononline={() => remedy === 'retry' && followLocation()} />

<Page {title}>
  <Message {title} mood="sad">
    <p>{advice}</p>
    {#if remedy === 'retry'}
      <Button look="primary" onclick={() => location.reload()}>Try again</Button>
    {:else if remedy === 'sign-in'}
      <Button look="primary" href="/sign-in?next={location.pathname}">Sign in</Button>
      {#if mayLackSecret}
        <p class="soft">
          Were you invited? Then the end of your link is missing: ask for it again.
        </p>
      {/if}
    {:else}
      <Button look="primary" href="/">Go to my games</Button>
    {/if}
  </Message>
</Page>
