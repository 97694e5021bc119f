<script lang="ts">
  import { variantOf } from '../../../shared/games/lawns/variant.ts';
  import { withWords } from '../../language/load.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import type { TableModel } from '../types.ts';
  import Firing from './firing/Firing.svelte';
  import LostChanges from './placing/LostChanges.svelte';
  import Placing from './placing/Placing.svelte';

  const { table }: { table: TableModel<'lawns'> } = $props();
  const { pace, turn } = $derived(variantOf(table.game.options));
</script>

{#if table.replay}
  <Lazy
    load={withWords(
      turn === 'salvo' ? ['lawnsSalvo'] : [],
      () => import('./advice/Replayed.svelte'),
    )}
    props={{ table }}
  />
{:else if table.game.view.phase === 'placing' && table.game.you !== null}
  <Placing {table} seat={table.game.you} />
{:else}
  {#if pace === 'race'}
    <Lazy load={withWords(['lawnsRace'], () => import('./race/Race.svelte'))} props={{ table }} />
  {:else if turn === 'salvo'}
    <Lazy
      load={withWords(['lawnsSalvo'], () => import('./salvo/Salvos.svelte'))}
      props={{ table }}
    />
  {:else}
    <Firing {table} />
  {/if}
  {#if table.game.you !== null}<LostChanges {table} seat={table.game.you} />{/if}
{/if}
