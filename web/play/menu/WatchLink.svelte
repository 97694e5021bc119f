<script lang="ts">
  import { api } from '../../app/api.ts';
  import Button from '../../ui/Button.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import type { LiveGame } from '../live-game.svelte.ts';

  const { live, url }: { live: LiveGame; url?: string } = $props();

  const toggle = () =>
    live.write(async (transport, options) => {
      const { id } = transport;
      await api.request(`${url ? 'DELETE' : 'PUT'} /games/{id}/watch-link`, { params: { id } });
      // Its answer is for whichever seat is awaited, which on a shared device may be another's.
      return transport.read(options);
    });
</script>

<Button icon="eye" busy={live.busy} onclick={toggle}>
  {url ? 'Close the watch link' : 'Let others watch'}
</Button>
{#if url}
  <ShareLink {url} label="Watch link" text="Honk! Come and watch our game." />
  <p class="soft">
    Until the game ends, it shows only what every player knows. It never shows the chat.
  </p>
{/if}
