<script lang="ts">
  import { kindNamed } from '../games/kinds.ts';
  import Lazy from '../ui/Lazy.svelte';

  const { kind }: { kind: string } = $props();
  const entry = $derived(kindNamed(kind));
</script>

{#if entry}<Lazy load={entry.loadRules} props={{}} />{/if}
