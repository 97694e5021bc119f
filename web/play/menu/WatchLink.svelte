<script lang="ts">
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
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
  {url ? t('gameDialogs.watching.close') : t('gameDialogs.watching.open')}
</Button>
{#if url}
  <ShareLink {url} label={t('gameDialogs.watching.link')} text={t('gameDialogs.watching.shared')} />
  <p class="soft">
    {t('gameDialogs.watching.shows')}
  </p>
{/if}
