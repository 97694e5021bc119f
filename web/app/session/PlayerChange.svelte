<!-- @component Says why the screen has just been opened afresh, for another player or for none. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { route } from '../routing/router.svelte.ts';
  import { session } from './session.svelte.ts';
</script>

{#if session.change?.visit === route.visit}
  <div class="card row" role="alert">
    <p class="grow">
      {#if session.player}
        Another tab has signed this browser in as <b><bdi>{session.player.name}</bdi></b>.
      {:else}
        This browser has been signed out since you opened this tab.
      {/if}
      {#if session.change.refusedWrite}What you last asked for was not done.{/if}
    </p>
    <Button
      look="quiet"
      icon="close"
      label="Dismiss"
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
