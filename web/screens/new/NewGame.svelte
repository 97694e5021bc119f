<script lang="ts">
  import Page from '../../app/Page.svelte';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import { addressOf } from '../../app/routing/demo.ts';
  import IfSuspended from '../../app/session/IfSuspended.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';
  import Loading from '../../ui/Loading.svelte';
  import NotFound from '../NotFound.svelte';
  import KindHeading from './KindHeading.svelte';
  import { loadOfferedKind } from './set-ups.ts';
  import SetUpForm from './SetUpForm.svelte';

  const { id }: { id: string } = $props();
  /** A suspension does not reach the games that a device keeps. */
  const isForDevice = new URLSearchParams(location.search).get('on') === 'device';
</script>

{#await loadOfferedKind(id)}
  <Page><Loading /></Page>
{:then kind}
  {#if kind}
    <Page title={t('home.setUp.title', { title: kindTitle(kind.name) })} layout="wide">
      <KindHeading {kind}>
        <h1>{kindTitle(kind.name)}</h1>
        <p>
          {t({ key: kind.blurb })}
          <a href={addressOf(`/rules/${kind.name}`)}>{t('play.howToPlay')}</a>
        </p>
      </KindHeading>
      {#if session.player?.suspended && !isForDevice}
        <IfSuspended />
      {:else}
        <SetUpForm {kind} />
      {/if}
    </Page>
  {:else}
    <NotFound />
  {/if}
{:catch error}
  <ErrorScreen {error} />
{/await}

<style>
  a {
    display: inline-block;
  }
</style>
