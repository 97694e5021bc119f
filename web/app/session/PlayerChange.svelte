<!-- @component Says why the screen has just been opened afresh, for another player or for none. -->
<script lang="ts">
  import { message } from '../../../shared/messages/message.ts';
  import Rich from '../../language/Rich.svelte';
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import { session } from './session.svelte.ts';
</script>

{#if session.change}
  <div class="card row" role="alert">
    <p class="grow">
      {#if session.player}
        <Rich message={message('shell.otherTab.signedIn', { name: session.player.name })}>
          {#snippet children(name)}<b><bdi>{name}</bdi></b>{/snippet}
        </Rich>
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
    border-color: var(--beak);
    background: var(--accent-wash);
    line-height: 1.25;
  }
</style>
