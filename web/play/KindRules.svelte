<script lang="ts">
  import type { Component } from 'svelte';
  import type { Game } from '../../shared/api/client/index.ts';
  import { kindNamed } from '../games/kinds.ts';
  import Lazy from '../ui/Lazy.svelte';

  type Load = () => Promise<{ default: Component<{ options?: Game['options'] }> }>;

  const { kind, options }: { kind: string; options?: Game['options'] } = $props();
  const load = $derived(kindNamed(kind)?.loadRules as Load | undefined);
</script>

{#if load}<Lazy {load} props={{ options }} />{/if}
