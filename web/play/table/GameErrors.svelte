<!-- @component Says why the board may be out of date, or why a move was not made. -->
<script lang="ts">
  import { isPassing } from '../../../shared/api/client/errors.ts';
  import { hasStatus } from '../../app/api.ts';
  import { explain } from '../../app/explain-error.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';

  const { live }: { live: LiveGame } = $props();
  const isSignedOut = $derived(hasStatus(live.readError ?? live.writeError, 401));

  function words({ readError, writeError }: LiveGame): string {
    const error = readError ?? writeError;
    if (!error) return '';
    const { title, advice } = explain(error);
    if (isSignedOut) return `${title}${writeError ? ', so that move was not made' : ''}.`;
    if (hasStatus(error, 404) && live.game?.you === null)
      return 'The players have closed this link.';
    if (!isPassing(error)) return advice;
    if (!writeError) return `${title}. The board may be out of date. Trying again…`;
    return readError
      ? `${title}. Your move may not have been saved. Checking…`
      : `${title}. Your move was not confirmed. If it does not show, make it again.`;
  }
</script>

<InlineError text={words(live)}>
  {#if isSignedOut}
    <Button small href="/sign-in?next={location.pathname}">Sign in</Button>
  {:else if !live.readError}
    <Button
      small
      look="quiet"
      icon="close"
      label="Dismiss"
      onclick={() => (live.writeError = undefined)}
    />
  {/if}
</InlineError>
