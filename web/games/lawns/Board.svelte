<script lang="ts">
  import Lazy from '../../ui/Lazy.svelte';
  import type { TableModel } from '../types.ts';
  import Firing from './firing/Firing.svelte';
  import LostChanges from './placing/LostChanges.svelte';
  import Placing from './placing/Placing.svelte';

  const { table }: { table: TableModel<'lawns'> } = $props();
</script>

{#if table.replay}
  <Lazy load={() => import('./advice/Replayed.svelte')} props={{ table }} />
{:else if table.game.view.phase === 'placing' && table.game.you !== null}
  <Placing {table} seat={table.game.you} />
{:else}
  <Firing {table} />
  {#if table.game.you !== null}<LostChanges {table} seat={table.game.you} />{/if}
{/if}
