<!-- @component A whole screen that says what went wrong and offers the way on. -->
<script lang="ts">
  import { isPassing } from '../../shared/api/client/errors.ts';
  import { ApiError } from '../../shared/api/client/index.ts';
  import { isCutShort, parseLink } from '../../shared/api/links.ts';
  import { t } from '../language/t.ts';
  import Button from '../ui/Button.svelte';
  import Message from '../ui/Message.svelte';
  import { explain, linkCutShort } from './explain-error.ts';
  import Page from './Page.svelte';
  import { followLocation } from './routing/router.svelte.ts';

  const { error }: { error: unknown } = $props();
  const isRefusal = $derived(error instanceof ApiError && !isPassing(error));
  const { title, advice, remedy } = $derived(
    explain(isRefusal && isCutShort(location.href) ? linkCutShort() : error),
  );
  /** A link that was cut just before its `#` looks like a player's own address for the game. */
  const mayLackSecret = !!parseLink(location.href)?.gameId && !location.hash;
</script>

<svelte:window ononline={() => remedy === 'retry' && followLocation()} />

<Page {title}>
  <Message {title} mood="sad">
    <p>{advice}</p>
    {#if remedy === 'retry'}
      <Button look="primary" icon="turn" onclick={() => location.reload()}>
        {t('shell.tryAgain')}
      </Button>
    {:else if remedy === 'sign-in'}
      <Button look="primary" href="/sign-in?next={location.pathname}">{t('shell.signIn')}</Button>
      {#if mayLackSecret}
        <p class="soft">
          {t('shell.wereYouInvited')}
        </p>
      {/if}
    {:else}
      <Button look="primary" href="/">{t('shell.myGames')}</Button>
    {/if}
  </Message>
</Page>
