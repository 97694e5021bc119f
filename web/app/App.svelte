<script lang="ts">
  import { loadWords } from '../language/load.ts';
  import NoWords from '../language/NoWords.svelte';
  import Announcer from '../ui/Announcer.svelte';
  import Loading from '../ui/Loading.svelte';
  import { followLink } from './routing/follow-link.ts';
  import Page from './Page.svelte';
  import { followHistory, route } from './routing/router.svelte.ts';
  import { loadScreen } from './routing/load-screen.ts';
  import ErrorScreen from './ErrorScreen.svelte';
  import { loadPart } from './upgrade.ts';

  let isWordless = $state(false);

  loadPart(loadWords).catch(() => (isWordless = true));
</script>

<svelte:window onpopstate={followHistory} onclick={followLink} />

{#key route.visit}
  <svelte:boundary>
    {#if isWordless}
      <NoWords />
    {:else}
      {#await loadPart(() => loadScreen(route.path))}
        <Page><Loading /></Page>
      {:then { Screen, id }}
        <Screen {id} />
      {:catch error}
        <ErrorScreen {error} />
      {/await}
    {/if}
    {#snippet failed(error)}<ErrorScreen {error} />{/snippet}
  </svelte:boundary>
{/key}
<Announcer />
