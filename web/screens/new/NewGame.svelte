<script lang="ts">
  import Page from '../../app/Page.svelte';
  import ErrorScreen from '../../app/ErrorScreen.svelte';
  import Loading from '../../ui/Loading.svelte';
  import NotFound from '../NotFound.svelte';
  import KindHeading from './KindHeading.svelte';
  import { loadOfferedKind } from './set-ups.ts';
  import SetUpForm from './SetUpForm.svelte';

  const { id }: { id: string } = $props();
</script>

{#await loadOfferedKind(id)}
  <Page><Loading /></Page>
{:then kind}
  {#if kind}
    <Page title="New game of {kind.title}" layout="wide">
      <KindHeading {kind}>
        <h1>{kind.title}</h1>
        <p>{kind.blurb} <a href="/rules/{kind.name}">How to play</a></p>
      </KindHeading>
      <SetUpForm {kind} />
    </Page>
  {:else}
    <NotFound />
  {/if}
{:catch error}
  <ErrorScreen {error} />
{/await}
