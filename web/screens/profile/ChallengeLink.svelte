<script lang="ts">
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import ShareLink from '../../ui/ShareLink.svelte';

  const { id, url }: { id: string; url: string } = $props();
  // The link works even if this cannot be read.
  const card = $derived(api.request('GET /players/{id}/card', { params: { id } }).catch(() => {}));
</script>

<section class="card stack" aria-label={t('people.link.title')}>
  <h2>{t('people.link.title')}</h2>
  <p>{t('people.link.about')}</p>
  <ShareLink {url} label={t('people.link.label')} text={t('people.link.shareText')} />
  {#await card then known}
    {#if known?.friendsOnly}<p class="soft">{t('people.link.needsCode')}</p>{/if}
  {/await}
</section>
