<script lang="ts">
  import Page from '../app/Page.svelte';
  import { kindNamed } from '../games/kinds.ts';
  import KindRules from '../play/KindRules.svelte';
  import Button from '../ui/Button.svelte';
  import NotFound from './NotFound.svelte';

  const { id }: { id: string } = $props();
  const title = $derived(kindNamed(id)?.title);
</script>

{#if title}
  <Page title="How to play {title}">
    <h1>How to play {title}</h1>
    <KindRules kind={id} />
    <Button look="primary" href="/new/{id}">Start a game</Button>
  </Page>
{:else}
  <NotFound />
{/if}
