<!-- @component The account's section on what hosts have done to it. -->
<script lang="ts">
  import { api } from '../../app/api.ts';
  import { t } from '../../language/t.ts';
  import Section from '../account/Section.svelte';
  import Act from './Act.svelte';
  import PagedList from './PagedList.svelte';

  async function read(cursor?: string) {
    const page = await api.request('GET /me/host-acts', { query: { cursor } });
    return { items: page.acts, cursor: page.cursor };
  }
</script>

<Section title={t('hostActs.title')} icon="eye">
  <PagedList label={t('hostActs.title')} empty={t('hostActs.none')} {read}>
    {#snippet row(act)}<Act {act} />{/snippet}
  </PagedList>
</Section>
