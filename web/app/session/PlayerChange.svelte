<!-- @component Says why the screen is now for another player, or for none. -->
<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { api } from '../api.ts';
  import { session } from './session.svelte.ts';

  const isLost = $derived(session.change?.isLost);
  let isGone = $state(false);

  // A player whom a host has deleted may have had no other word of it.
  $effect(() => {
    if (!isLost) return;
    api.request('GET /session', {}).then(
      ({ gone = false }) => (isGone = gone),
      () => {},
    );
  });
</script>

{#if session.change && (!isLost || (isGone && !session.player))}
  <div class="card highlight row" role="alert">
    <p class="grow">
      {#if session.player}
        <Rich message={message('shell.otherTab.signedIn', { name: session.player.name })}>
          {#snippet children(name)}<b><bdi>{name}</bdi></b>{/snippet}
        </Rich>
      {:else if isLost}
        {t('shell.accountGone')}
      {:else}
        {t('shell.otherTab.signedOut')}
      {/if}
      {#if session.change.refusedWrite}{t('shell.otherTab.notDone')}{/if}
    </p>
    <Button
      look="quiet"
      icon="close"
      label={t('shell.dismiss')}
      onclick={() => (session.change = undefined)}
    />
  </div>
{/if}

<style>
  div {
    margin-bottom: var(--gap);
    padding: 8px 4px 8px var(--gap);
    line-height: 1.25;
  }
</style>
