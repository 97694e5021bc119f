<script lang="ts">
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import Act from './Act.svelte';
  import PagedList from './PagedList.svelte';

  async function read(cursor?: string) {
    const page = await api.request('GET /host/log', { query: { cursor } });
    return { items: page.acts, cursor: page.cursor };
  }
</script>

<div class="card stack">
  <PagedList label={t('hosting.sections.log')} empty={t('hostActs.none')} {read}>
    {#snippet row(act)}<Act {act} />{/snippet}
  </PagedList>
</div>
