<script lang="ts">
  import { loadWords } from '../language/load.ts';
  import NoWords from '../language/NoWords.svelte';
  import NotFound from '../screens/NotFound.svelte';
  import Announcer from '../ui/Announcer.svelte';
  import Loading from '../ui/Loading.svelte';
  import { followLink } from './routing/follow-link.ts';
  import Page from './Page.svelte';
  import { followHistory, route } from './routing/router.svelte.ts';
  import { screenAt } from './routing/screens.ts';
  import ErrorScreen from './ErrorScreen.svelte';
  import { loadPart } from './upgrade.ts';

  const screen = $derived(screenAt(route.path));
  let isWordless = $state(false);

  loadPart(loadWords).catch(() => (isWordless = true));
</script>

<svelte:window onpopstate={followHistory} onclick={followLink} />

{#key route.visit}
  <svelte:boundary>
    {#if isWordless}
      <NoWords />
    {:else if screen}
      {#await loadPart(screen.load)}
        <Page><Loading /></Page>
      {:then { default: Screen }}
        <Screen id={screen.id} />
      {:catch error}
        <ErrorScreen {error} />
      {/await}
    {:else}
      <NotFound />
    {/if}
    {#snippet failed(error)}<ErrorScreen {error} />{/snippet}
  </svelte:boundary>
{/key}
<Announcer />
