<script lang="ts">
  import Page from '../../app/Page.svelte';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import { KIND_NAMES } from '../../games/kinds.ts';
  import Loading from '../../ui/Loading.svelte';
  import KindHeading from './KindHeading.svelte';
  import { loadOfferedKind } from './set-ups.ts';

  /** It may name the opponent, who is kept for whichever game is chosen. */
  const { search } = location;
</script>

{#await Promise.all(KIND_NAMES.map(loadOfferedKind))}
  <Page title="More games"><Loading /></Page>
{:then kinds}
  <Page title="More games" layout="wide">
    <h1>What shall we play?</h1>
    <ul class="columns">
      {#each kinds.filter((kind) => kind !== null) as kind (kind.name)}
        {const { min, max } = $derived(kind.seats)}
        <li>
          <a class="card" href="/new/{kind.name}{search}">
            <KindHeading {kind}>
              <h2>{kind.title}</h2>
              <p>{kind.blurb}</p>
              <p class="soft">{min === max ? min : `${min} to ${max}`} players</p>
            </KindHeading>
          </a>
        </li>
      {/each}
    </ul>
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
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--soft-ink);
  }
</style>
