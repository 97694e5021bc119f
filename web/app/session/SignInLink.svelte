<!-- @component Makes the player's personal sign-in link and helps them send it to themselves. -->
<script lang="ts">
  import { t } from '../../language/t.ts';
  import Button from '../../ui/Button.svelte';
  import InlineError from '../../ui/InlineError.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { api } from '../api.ts';
  import { Task } from '../task.svelte.ts';

  const { onmade }: { onmade?: () => void } = $props();
  const task = new Task();
  let url = $state('');

  const make = () =>
    task.run(async () => {
      ({ url } = await api.request('POST /me/sign-in-link', {}));
      onmade?.();
    });
</script>

<p>
  {t('devices.link.about')}
</p>
{#if url}
  <ShareLink {url} label={t('devices.link.label')} text={t('devices.link.shareText')} focused />
{:else}
  <Button look="primary" icon="key" busy={task.busy} onclick={make}>
    {t('devices.link.make')}
  </Button>
  <p class="soft">{t('devices.link.replaces')}</p>
{/if}
<InlineError text={task.failure} />
