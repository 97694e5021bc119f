<script lang="ts">
  import { loadPart } from '../app/upgrade.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Loading from '../ui/Loading.svelte';
  import Notice from '../ui/Notice.svelte';

  const { kind }: { kind: string } = $props();
  const entry = $derived(kindNamed(kind));
</script>

{#if entry}
  {#await loadPart(entry.loadRules)}
    <Loading />
  {:then { default: Rules }}
    <Rules />
  {:catch}
    <Notice text="The rules could not be loaded. Check your connection and reload the page." />
  {/await}
{/if}
