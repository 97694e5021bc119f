<script lang="ts">
  import Page from '../../app/Page.svelte';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import { addressOf } from '../../app/routing/demo.ts';
  import IfSuspended from '../../app/session/IfSuspended.svelte';
  import { session } from '../../app/session/session.svelte.ts';
  import { KIND_NAMES } from '../../games/kinds.ts';
  import { t } from '../../language/t.ts';
  import { kindTitle } from '../../play/words/names.ts';
  import InlineError from '../../ui/InlineError.svelte';
  import Loading from '../../ui/Loading.svelte';
  import KindHeading from './KindHeading.svelte';
  import { loadOfferedKind } from './set-ups.ts';

  /** It may name the opponent, who is kept for whichever game is chosen. */
  const { search } = location;

  /** With no connection, the games that are on the device are still offered. */
  async function loadKinds() {
    const loading = KIND_NAMES.map(loadOfferedKind);
    const results = await Promise.allSettled(loading);
    const loaded = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    return loaded.length > 0 ? loaded : Promise.all(loading);
  }
</script>

{#await loadKinds()}
  <Page title={t('home.moreGames.title')}><Loading /></Page>
{:then kinds}
  <Page title={t('home.moreGames.title')} layout="wide">
    <h1>{t('home.moreGames.heading')}</h1>
    {#if session.player?.suspended}
      <IfSuspended />
    {:else}
      <ul class="columns">
        {#each kinds.filter((kind) => kind !== null) as kind (kind.name)}
          {const { min, max } = $derived(kind.seats)}
          <li>
            <a class="card" href={addressOf(`/new/${kind.name}${search}`)}>
              <KindHeading {kind}>
                <h2>{kindTitle(kind.name)}</h2>
                <p>{t({ key: kind.blurb })}</p>
                <p class="soft">
                  {min === max
                    ? t('play.terms.players', { count: max })
                    : t('home.moreGames.players', { min, max })}
                </p>
              </KindHeading>
            </a>
          </li>
        {/each}
      </ul>
    {/if}
    {#if kinds.length < KIND_NAMES.length}
      <InlineError text={t('shell.errors.partNotLoaded.advice')} />
    {/if}
  </Page>
{:catch error}
  <ErrorScreen {error} />
{/await}

<style>
  a {
    display: grid;
    align-items: center;
    height: 100%;
    padding: var(--gap);
    line-height: 1.25;
  }
</style>
