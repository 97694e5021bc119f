<script lang="ts">
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { KIND_NAMES } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import Loading from '../../ui/Loading.svelte';
  import { loadOfferedKind } from '../new/set-ups.ts';
  import LeagueForm from './LeagueForm.svelte';

  async function kindsForTwo() {
    const kinds = await Promise.all(KIND_NAMES.map(loadOfferedKind));
    return kinds
      .filter((kind) => kind !== null)
      .filter(({ seats }) => seats.min <= 2 && seats.max >= 2);
  }
</script>

{#await kindsForTwo()}
  <Page title={t('leagues.form.title')}><Loading /></Page>
{:then kinds}
  {#if session.error}
    <ErrorScreen error={session.error} />
  {:else}
    <Page title={t('leagues.form.title')} layout="wide">
      <h1>{t('leagues.form.title')}</h1>
      <LeagueForm {kinds} />
    </Page>
  {/if}
{:catch error}
  <ErrorScreen {error} />
{/await}
