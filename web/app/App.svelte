<script lang="ts">
  import NotFound from '../screens/NotFound.svelte';
  import Announcer from '../ui/Announcer.svelte';
  import Loading from '../ui/Loading.svelte';
  import { followLink } from './follow-link.ts';
  import Page from './Page.svelte';
  import { followHistory, route } from './router.svelte.ts';
  import { screenAt } from './screens.ts';
  import Trouble from './Trouble.svelte';
  import { loadPart } from './upgrade.ts';

  const screen = $derived(screenAt(route.path));
</script>

<svelte:window onpopstate={followHistory} onclick={followLink} />

{#key route.visit}
  <svelte:boundary>
    {#if screen}
      {#await loadPart(screen.load)}
        <Page><Loading /></Page>
      {:then { default: Screen }}
        <Screen id={screen.id} />
      {:catch error}
        <Trouble {error} />
      {/await}
    {:else}
      <NotFound />
    {/if}
    {#snippet failed(error)}<Trouble {error} />{/snippet}
  </svelte:boundary>
{/key}
<Announcer />
